package lattice

import (
	"net/http"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/vpclattice/types"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAFaultSpoilsTheCallsThatItNamesAndNoOthers(t *testing.T) {
	t.Parallel()
	a := newAccount(t, Options{})
	id, other := a.create("shop"), a.create("other")

	a.Inject(Fault{Operation: GetTargetGroup, Status: 429, RetryAfter: 7, Times: 1})
	a.Inject(Fault{Operation: GetTargetGroup, Status: 500, Times: 1})
	assert.Empty(t, a.register(id, "10.0.0.1"))
	_, err := a.get(id)
	var throttled *types.ThrottlingException
	require.ErrorAs(t, err, &throttled)
	assert.EqualValues(t, 7, *throttled.RetryAfterSeconds)
	assert.Equal(t, []int{500, 200}, []int{statusOf(a.get(id)), statusOf(a.get(id))})

	end := a.Inject(Fault{Status: 403, Match: func(call Call) bool { return call.Name == "other" }})
	assert.Equal(t, []int{403, 403, 200}, []int{a.delete(other), statusOf(a.get(other)), statusOf(a.get(id))})
	end()
	assert.Equal(t, Active, a.state(other))

	a.ResetCalls()
	a.Inject(Fault{Unsuccessful: []string{"10.0.0.2"}, Times: 1})
	a.state(id)
	assert.Equal(t, []string{"10.0.0.2"}, a.register(id, "10.0.0.2", "10.0.0.3"))
	assert.Equal(t, []string{"10.0.0.1:8080", "10.0.0.3:8080"}, a.Groups()[0].Registered())
	assert.Equal(t, Log{{
		Operation: RegisterTargets, At: a.started, AccessKey: AccessKey, Group: id, Name: "shop",
		Targets: []string{"10.0.0.2:8080", "10.0.0.3:8080"}, Status: 200,
	}}, a.Calls().Writes())
}

func TestCallsPastTheRateAreThrottled(t *testing.T) {
	t.Parallel()
	a := newAccount(t, Options{Rate: 1, Burst: 2})
	id := a.create("shop")
	assert.Equal(t, []int{200, 429}, []int{statusOf(a.get(id)), a.delete(id)})
	a.Advance(time.Second)
	assert.Equal(t, Active, a.state(id))
}

func TestAHookBreaksTheConnectionBeforeOrAfterTheEffect(t *testing.T) {
	t.Parallel()
	for _, overASocket := range []bool{false, true} {
		a := newAccount(t, Options{})
		if overASocket {
			a.sdk = withoutRetries(a.Serve(t))
		}
		a.SetHooks(Hooks{
			Before: func(call Call) bool { return call.Name == "early" },
			After:  func(call Call) bool { _, made := a.Group(call.Group); return made && call.Name == "late" },
		})
		assert.Equal(t, []int{0, 0, 200}, []int{a.tryCreate(groupNamed("early")), a.tryCreate(groupNamed("late")), a.tryCreate(groupNamed("whole"))})
		require.Len(t, a.Groups(), 2)
		assert.Equal(t, "late", a.Groups()[0].Name)
	}
}

func TestARequestMustBeSignedForTheRegion(t *testing.T) {
	t.Parallel()
	a := newAccount(t, Options{})
	for _, spoil := range []func(*aws.Config){
		func(c *aws.Config) { c.Region = "eu-west-1" },
		func(c *aws.Config) { c.Credentials = aws.AnonymousCredentials{} },
	} {
		config := a.AWSConfig()
		spoil(&config)
		a.sdk = withoutRetries(config)
		assert.Equal(t, 403, a.tryCreate(groupNamed("shop")))
	}
}

func TestAnUnknownRouteOrAnotherHostFailsTheTest(t *testing.T) {
	t.Parallel()
	var reported complaints
	server := New(&reported, Options{})
	arn := server.Add(Group{}).ARN
	// The other host is a second stand-in, which must hear nothing.
	other := New(t, Options{})
	for _, url := range []string{Endpoint + "/services", Endpoint + "/tags/" + arn, *other.Serve(t).BaseEndpoint + "/targetgroups"} {
		reported = nil
		request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, url, nil)
		require.NoError(t, err)
		if response, err := server.Client().Do(request); err == nil {
			response.Body.Close()
		}
		assert.Len(t, reported, 1, url)
	}
	assert.Empty(t, other.Calls())
}

func TestNoProgramOfTheProductLinksAStandIn(t *testing.T) {
	t.Parallel()
	const module = "github.com/millrace-dev/millrace"
	list := exec.CommandContext(t.Context(), "go", "list", "-deps", "./cmd/...")
	list.Dir = "../../.."
	out, err := list.Output()
	require.NoError(t, err)
	packages := strings.Fields(string(out))
	require.Contains(t, packages, module+"/cmd/millrace")
	for _, name := range packages {
		assert.NotContains(t, name, module+"/test/")
	}
}
