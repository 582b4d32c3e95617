package lattice

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/aws/aws-sdk-go-v2/service/vpclattice"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAGroupIsCreatedUsedDrainedAndDeletedByTheClock(t *testing.T) {
	t.Parallel()
	a := newAccount(t, Options{CreateTime: time.Second, InitialTime: time.Minute, DrainTime: 5 * time.Minute, DeleteTime: time.Second})
	id := a.create("shop")
	assert.Equal(t, Creating, a.state(id))
	assert.Equal(t, 409, statusOf(a.tryRegister(id, "10.0.0.1")), "too early")
	assert.Equal(t, 409, a.delete(id), "too early")

	a.Advance(time.Second)
	assert.Equal(t, Active, a.state(id))
	assert.Empty(t, a.register(id, "10.0.0.1", "10.0.0.2"))
	assert.Equal(t, map[string]string{"10.0.0.1": Unused, "10.0.0.2": Unused}, a.targetStates(id))
	assert.Equal(t, 409, a.delete(id), "it has targets")

	service := a.attach(id)
	out, err := a.get(id)
	require.NoError(t, err)
	assert.Equal(t, []string{service}, out.ServiceArns)
	assert.Equal(t, map[string]string{"10.0.0.1": Initial}, a.targetStates(id, "10.0.0.1"))
	a.Advance(time.Minute)
	a.SetHealth(id, "10.0.0.2", Unhealthy)
	assert.Equal(t, map[string]string{"10.0.0.1": Healthy, "10.0.0.2": Unhealthy}, a.targetStates(id))
	a.Edit(id, func(g *Group) { g.HealthCheck.Enabled = false })
	assert.Equal(t, Unavailable, a.targetStates(id)["10.0.0.1"])

	assert.Empty(t, a.deregister(id, "10.0.0.1", "10.0.0.2"))
	a.Detach(id)
	assert.Equal(t, map[string]string{"10.0.0.1": Draining, "10.0.0.2": Draining}, a.targetStates(id))
	assert.Equal(t, 409, a.delete(id), "its targets drain")
	a.Advance(5 * time.Minute)
	assert.Equal(t, "TargetNotFound", *a.deregister(id, "10.0.0.1")[0].FailureCode)
	a.attach(id)
	assert.Equal(t, 409, a.delete(id), "it is in use")
	a.Detach(id)

	assert.Equal(t, 200, a.delete(id))
	assert.Equal(t, Deleting, a.state(id))
	a.Advance(time.Second)
	assert.Equal(t, "gone", a.state(id))
	assert.Equal(t, 404, a.delete(id))
}

func TestCreationAndDeletionCanFail(t *testing.T) {
	t.Parallel()
	a := newAccount(t, Options{})
	a.FailCreates(1)
	a.FailDeletes(1)
	id := a.create("shop")
	out, err := a.get(id)
	require.NoError(t, err)
	assert.EqualValues(t, CreateFailed, out.Status)
	assert.NotEmpty(t, *out.FailureCode)
	assert.Equal(t, 409, statusOf(a.tryRegister(id, "10.0.0.1")))

	a.delete(id)
	assert.Equal(t, DeleteFailed, a.state(id))
	a.delete(id)
	assert.Equal(t, "gone", a.state(id))
	assert.Equal(t, Active, a.state(a.create("shop")))
}

func TestInABubbleItFollowsTheBubblesClockAndTheSDKsRetryIsAReplay(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		server := New(t, Options{CreateTime: time.Hour})
		a := &account{server, t, vpclattice.NewFromConfig(server.AWSConfig())}
		a.Inject(Fault{Operation: CreateTargetGroup, LoseReply: true, Times: 2})
		id := a.create("shop")
		assert.Len(t, a.Calls(), 3)
		assert.Len(t, a.Groups(), 1)
		assert.Equal(t, Creating, a.state(id))
		time.Sleep(time.Hour)
		assert.Equal(t, Active, a.state(id))
	})
}
