package limits

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const size, event = 256 << 20, 56 << 10

// stall has subscribers hang one after another, which is the order in which they take the most.
func stall(tenant *Buffer, subscribers int) (claims []*Claim) {
	for range subscribers {
		claim := &Claim{Buffer: tenant, Share: new(Share)}
		for claim.Grow(event) {
			continue
		}
		claims = append(claims, claim)
	}
	return claims
}

func TestOneStuckSubscriberHoldsLessThanAQuarterOfTheBuffer(t *testing.T) {
	buffer := NewBuffer(size)
	stall(buffer.Tenant(), 1)
	assert.InDelta(t, 7.0/32, float64(buffer.Used())/size, 0.001)
}

func TestATenantsStuckSubscribersLeaveHalfToTheOthersAndAReserveToItsOwn(t *testing.T) {
	buffer := NewBuffer(size)
	tenant := buffer.Tenant()
	claims := stall(tenant, 30)
	assert.True(t, new(Share).Admit(tenant, 4*event))

	claims = append(claims, stall(tenant, 1000)...)
	assert.LessOrEqual(t, buffer.Used(), size/2)
	assert.True(t, new(Share).Admit(buffer.Tenant(), 16<<20))

	for _, claim := range claims {
		claim.Release()
		require.True(t, claim.Share.IsEmpty())
	}
	assert.Zero(t, buffer.Used())
}

func TestNoMixOfClaimsOverfillsTheBuffer(t *testing.T) {
	r, buffer := rand.New(rand.NewPCG(3, 4)), NewBuffer(size)
	var claims []*Claim
	for range 20 {
		tenant := buffer.Tenant()
		for range 20 {
			claims = append(claims, &Claim{Buffer: tenant, Share: new(Share)})
		}
	}
	for range 100_000 {
		if claim := claims[r.IntN(len(claims))]; r.IntN(50) == 0 {
			claim.Release()
		} else {
			claim.Grow(1 << r.IntN(24))
		}
		require.LessOrEqual(t, buffer.Used(), size)
	}
}
