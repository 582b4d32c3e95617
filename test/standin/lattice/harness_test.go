package lattice

import (
	"errors"
	"fmt"
	"net/http"
	"testing"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/vpclattice"
	"github.com/aws/aws-sdk-go-v2/service/vpclattice/types"
	smithyhttp "github.com/aws/smithy-go/transport/http"
	"github.com/stretchr/testify/require"
)

// account is a stand-in with a stopped clock, and the real SDK without its retries.
type account struct {
	*Server
	t   *testing.T
	sdk *vpclattice.Client
}

func newAccount(t *testing.T, options Options) *account {
	options.ManualClock = true
	server := New(t, options)
	return &account{server, t, withoutRetries(server.AWSConfig())}
}

func withoutRetries(config aws.Config) *vpclattice.Client {
	return vpclattice.NewFromConfig(config, func(o *vpclattice.Options) { o.Retryer = aws.NopRetryer{} })
}

type createInput = vpclattice.CreateTargetGroupInput

func groupNamed(name string) *createInput {
	return &createInput{Name: &name, Type: "IP", Config: &types.TargetGroupConfig{Port: aws.Int32(80), Protocol: "HTTP", VpcIdentifier: aws.String(VPC)}}
}

func (a *account) tryCreate(in *createInput) int {
	return statusOf(a.sdk.CreateTargetGroup(a.t.Context(), in))
}

func (a *account) create(name string) string {
	out, err := a.sdk.CreateTargetGroup(a.t.Context(), groupNamed(name))
	require.NoError(a.t, err)
	return *out.Id
}

func (a *account) get(id string) (*vpclattice.GetTargetGroupOutput, error) {
	return a.sdk.GetTargetGroup(a.t.Context(), &vpclattice.GetTargetGroupInput{TargetGroupIdentifier: &id})
}

func (a *account) state(id string) string {
	out, err := a.get(id)
	if statusOf(out, err) == http.StatusNotFound {
		return "gone"
	}
	require.NoError(a.t, err)
	return string(out.Status)
}

func (a *account) delete(id string) int {
	return statusOf(a.sdk.DeleteTargetGroup(a.t.Context(), &vpclattice.DeleteTargetGroupInput{TargetGroupIdentifier: &id}))
}

func targets(addresses ...string) []types.Target {
	list := []types.Target{}
	for _, address := range addresses {
		list = append(list, types.Target{Id: &address, Port: aws.Int32(8080)})
	}
	return list
}

func addresses(count int) (list []string) {
	for i := range count {
		list = append(list, fmt.Sprintf("10.0.1.%d", i))
	}
	return list
}

func (a *account) tryRegister(id string, addresses ...string) (*vpclattice.RegisterTargetsOutput, error) {
	return a.sdk.RegisterTargets(a.t.Context(), &vpclattice.RegisterTargetsInput{TargetGroupIdentifier: &id, Targets: targets(addresses...)})
}

// register returns the addresses that were unsuccessful.
func (a *account) register(id string, addresses ...string) (failed []string) {
	out, err := a.tryRegister(id, addresses...)
	require.NoError(a.t, err)
	require.Len(a.t, out.Successful, len(addresses)-len(out.Unsuccessful))
	for _, failure := range out.Unsuccessful {
		failed = append(failed, *failure.Id)
	}
	return failed
}

func (a *account) deregister(id string, addresses ...string) []types.TargetFailure {
	out, err := a.sdk.DeregisterTargets(a.t.Context(), &vpclattice.DeregisterTargetsInput{TargetGroupIdentifier: &id, Targets: targets(addresses...)})
	require.NoError(a.t, err)
	return out.Unsuccessful
}

// targetStates returns the state of each address.
func (a *account) targetStates(id string, filter ...string) map[string]string {
	states := map[string]string{}
	pages := vpclattice.NewListTargetsPaginator(a.sdk, &vpclattice.ListTargetsInput{TargetGroupIdentifier: &id, Targets: targets(filter...)})
	for pages.HasMorePages() {
		out, err := pages.NextPage(a.t.Context())
		require.NoError(a.t, err)
		for _, item := range out.Items {
			states[*item.Id] = string(item.Status)
		}
	}
	return states
}

func (a *account) list(in vpclattice.ListTargetGroupsInput) (ids []string) {
	for pages := vpclattice.NewListTargetGroupsPaginator(a.sdk, &in); pages.HasMorePages(); {
		out, err := pages.NextPage(a.t.Context())
		require.NoError(a.t, err)
		for _, item := range out.Items {
			ids = append(ids, *item.Id)
		}
	}
	return ids
}

func (a *account) attach(id string) string {
	arn, err := a.Attach(id, "shop")
	require.NoError(a.t, err)
	return arn
}

// statusOf returns 200 for any success, and 0 when there was no answer.
func statusOf[T any](_ T, err error) int {
	if err == nil {
		return http.StatusOK
	}
	if answered, ok := errors.AsType[*smithyhttp.ResponseError](err); ok {
		return answered.HTTPStatusCode()
	}
	return 0
}

// complaints is a Reporter for requests that are meant to be wrong.
type complaints []string

func (c *complaints) Errorf(format string, args ...any) {
	*c = append(*c, fmt.Sprintf(format, args...))
}
