package jetstream

import (
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
)

const roundTrip = time.Millisecond

// sendInLoops has senders go through a gatherer again and again, a little apart. It returns the sizes of their groups.
func sendInLoops(g *gatherer[int], senders, rounds, room int) (sizes []int) {
	var mu sync.Mutex
	var sending sync.WaitGroup
	for sender := range senders {
		sending.Go(func() {
			for range rounds {
				time.Sleep(time.Duration(sender) * 20 * time.Microsecond)
				g.join(func(size *int) bool {
					fits := *size < room
					if fits {
						*size++
					}
					return fits
				}, func(size *int) {
					time.Sleep(roundTrip)
					mu.Lock()
					defer mu.Unlock()
					sizes = append(sizes, *size)
				}).wait()
				g.leave()
			}
		})
	}
	sending.Wait()
	return sizes
}

func TestALoneSenderWaitsForNoOtherAlsoAfterABusyTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := new(gatherer[int])
		sendInLoops(g, 64, 10, 100)
		time.Sleep(2 * gatherTime)
		began := time.Now()
		sendInLoops(g, 1, 10, 100)
		assert.Equal(t, 10*roundTrip, time.Since(began))
	})
}

func TestBusySendersGoInFewGroupsThatKeepToTheirRoom(t *testing.T) {
	for _, room := range []int{10, 100} {
		synctest.Test(t, func(t *testing.T) {
			sizes, sent := sendInLoops(new(gatherer[int]), 64, 50, room), 0
			for _, size := range sizes {
				assert.LessOrEqual(t, size, room)
				sent += size
			}
			assert.Equal(t, 64*50, sent)
			assert.Less(t, len(sizes), sent/min(room/2, 20))
		})
	}
}
