package lattice

import (
	"context"
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/internal/rules/export/targetgroup"
	standin "github.com/millrace-dev/millrace/test/standin/lattice"
)

// life is an export's creation, replacement and deletion.
func life() []targetgroup.Wanted {
	tagged := web(1, 2)
	tagged.Tags = map[string]string{"team": "a"}
	return []targetgroup.Wanted{serve(tagged), serve(web(2, 3)), serve(tcp(80, 3, 4)), remove}
}

type mishap int

const (
	nothing mishap = iota
	lostRequest
	lostReply
	diesBefore
	diesAfter
	serverError
	throttled
	mishaps
)

// live takes an export through its life and returns the number of calls. fate says what befalls each call.
// In a hurry, the export moves on at the first mishap of each stage but the last.
func (w *world) live(hurry bool, fate func(call int) mishap) (calls int) {
	var current mishap
	var struck, restarted bool
	ctx, kill := context.WithCancel(w.Context())
	strike := func(hangUp, die mishap) bool {
		if current == die {
			kill()
		}
		return current == hangUp || current == die
	}
	w.Inject(standin.Fault{Status: 500, Match: func(standin.Call) bool { return current == serverError }})
	w.Inject(standin.Fault{Status: 429, Match: func(standin.Call) bool { return current == throttled }})
	w.SetHooks(standin.Hooks{
		Before: func(standin.Call) bool {
			calls++
			current = fate(calls)
			struck = struck || current != nothing
			return strike(lostRequest, diesBefore)
		},
		After: func(standin.Call) bool {
			protocols := map[string]bool{}
			for _, g := range w.Groups() {
				assert.False(w, protocols[g.Protocol], "a duplicate")
				protocols[g.Protocol] = true
			}
			return strike(lostReply, diesAfter)
		},
	})

	for _, wanted := range life() {
		struck, wanted.Resumed = false, restarted
		for end := time.Now().Add(time.Hour); !hurry || !struck || wanted.Mode == targetgroup.Remove; {
			result := w.deployer.Deploy(ctx, shop, wanted)
			if ctx.Err() != nil {
				ctx, kill = context.WithCancel(w.Context())
				w.restart()
				restarted, wanted.Resumed = true, true
				continue
			}
			// A new process cannot know of its predecessor's last group until listings have caught up.
			seesAll := !restarted || w.deployer.inventory.listedSince(w.deployer.listingsCompleteAt)
			if result.State == Settled && seesAll && len(result.Groups) == len(wanted.Groups) {
				w.assertHas(wanted, hurry)
				break
			}
			require.Positive(w, result.After)
			require.True(w, time.Now().Before(end), "stuck at %+v, %v", result, result.Failure)
			time.Sleep(result.After)
		}
	}
	kill()
	return calls
}

func (w *world) assertHas(wanted targetgroup.Wanted, hurry bool) {
	groups := w.Groups()
	if hurry && wanted.Mode == targetgroup.Serve {
		return // A group of the stage before may not be listed yet.
	}
	require.Len(w, groups, len(wanted.Groups))
	for i, want := range wanted.Groups {
		assert.Equal(w, fmt.Sprint(want.Targets), fmt.Sprint(groups[i].Registered()))
		assert.Equal(w, w.deployer.inventory.owner.tags(shop, want), groups[i].Tags)
	}
}

func TestAMishapAtAnyCallLeavesNoDuplicateAndNoLeak(t *testing.T) {
	t.Parallel()
	for i, assume := range []standin.Assumptions{{}, otherGuesses} {
		var calls int
		inWorld(t, assume, func(w *world) { calls = w.live(false, func(int) mishap { return nothing }) })
		require.Greater(t, calls, 15)
		for at := 1; at <= calls; at++ {
			for kind := lostRequest; kind < mishaps; kind++ {
				t.Run(fmt.Sprintf("guesses %d call %d mishap %d", i, at, kind), func(t *testing.T) {
					for _, hurry := range []bool{false, true} {
						inWorld(t, assume, func(w *world) {
							made := w.live(hurry, func(call int) mishap { return map[int]mishap{at: kind}[call] })
							assert.GreaterOrEqual(w, made, at)
						})
					}
				})
			}
		}
	}
}

func TestRandomMishapsLeaveNoDuplicateAndNoLeak(t *testing.T) {
	t.Parallel()
	for seed := range uint64(100) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			random := rand.New(rand.NewPCG(seed, 0))
			inWorld(t, []standin.Assumptions{{}, otherGuesses}[seed%2], func(w *world) {
				w.Configure(func(o *standin.Options) { o.Seed, o.PageSize = seed, random.IntN(3) })
				w.live(random.IntN(2) == 0, func(int) mishap {
					if random.IntN(4) > 0 {
						return nothing
					}
					return mishap(random.IntN(int(mishaps)))
				})
			})
		})
	}
}
