package limits

import (
	"context"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// fill returns claims of one size that fill a share.
func fill(buffer *Buffer, share *Share, each int) (claims []*Claim) {
	for {
		claim := &Claim{Buffer: buffer, Share: share}
		if !claim.Grow(each) {
			return claims
		}
		claims = append(claims, claim)
	}
}

func TestWaitersGetRoomInTheirOrderAndNobodyOvertakesThem(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		tenant, share := NewBuffer(size).Tenant(), new(Share)
		holders := fill(tenant, share, 1<<20)
		served := make(chan int, 3)
		for place, wanted := range []int{8 << 20, 1, 1 << 20} {
			go func() {
				claim := Claim{Buffer: tenant, Share: share}
				assert.True(t, claim.GrowWithin(t.Context(), time.Second, wanted))
				served <- place
			}()
			synctest.Wait()
		}
		began := time.Now()
		holders[0].Release()
		synctest.Wait()
		assert.Empty(t, served)
		assert.False(t, share.Admit(tenant, 1))

		var order []int
		for _, holder := range holders[1:] {
			holder.Release()
			synctest.Wait()
			for len(served) > 0 {
				order = append(order, <-served)
			}
			if len(order) > 0 {
				require.Contains(t, order, 0)
			}
		}
		assert.Len(t, order, 3)
		assert.Zero(t, time.Since(began), "a release within the share wakes its line at once")
	})
}

func TestAWaiterGivesUpAtItsTimeoutAndHoldsNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		buffer, share := NewBuffer(size), new(Share)
		fill(buffer, share, 1<<20)
		used, began, claim := buffer.Used(), time.Now(), Claim{Buffer: buffer, Share: share}
		assert.False(t, claim.GrowWithin(t.Context(), time.Second, 8<<20))
		assert.Equal(t, time.Second, time.Since(began))
		assert.Equal(t, used, buffer.Used())
	})
}

func TestAWaiterSleepsUntilAnyTenantReleasesAndIsNotWokenForEachRelease(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		buffer := NewBuffer(size)
		other := buffer.Tenant()
		var tries atomic.Int32
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		go buffer.Tenant().Await(ctx, nil, func() bool { return tries.Add(1) < 0 })
		time.Sleep(time.Hour)
		atRest := tries.Load()
		assert.LessOrEqual(t, atRest, int32(2))

		for range 1000 {
			other.Take(1)
			other.Release(1)
			synctest.Wait()
		}
		assert.Equal(t, atRest+1, tries.Load())
		time.Sleep(time.Hour)
		assert.Equal(t, atRest+2, tries.Load(), "the last release is not missed")
	})
}

func TestClaimsThatGrowInStepsAllFinishWithinTheBuffer(t *testing.T) {
	for seed := range uint64(5) {
		synctest.Test(t, func(t *testing.T) {
			buffer, share := NewBuffer(size), new(Share)
			tenant := buffer.Tenant()
			var senders sync.WaitGroup
			for sender := range uint64(100) {
				senders.Go(func() {
					random, claim := rand.New(rand.NewPCG(seed, sender)), Claim{Buffer: tenant, Share: share}
					defer claim.Release()
					for range 8 {
						assert.True(t, claim.GrowWithin(t.Context(), time.Hour, 1+random.IntN(size/128)))
						assert.LessOrEqual(t, buffer.Used(), size/2)
						time.Sleep(time.Duration(random.IntN(1000)) * time.Microsecond)
					}
				})
			}
			senders.Wait()
			assert.Zero(t, buffer.Used())
			assert.True(t, share.IsEmpty())
		})
	}
}
