package limits

import (
	"math/rand/v2"
	"net/netip"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestRestrictedAddressesAreRefusedInEverySpelling(t *testing.T) {
	for _, address := range []string{
		"169.254.169.254", "169.254.170.2", "::ffff:169.254.169.254", "64:ff9b::a9fe:a9fe", "fe80::1", "fe80::1%eth0",
		"fd00:ec2::254", "fd00:ec2::23", "fd20:ce::254", "168.63.129.16", "100.100.100.200", "192.0.0.192",
	} {
		require.ErrorIs(t, AddressGuard{}.Check(netip.MustParseAddr(address)), ErrRestrictedAddress, address)
	}
	for _, address := range []string{"10.96.0.1", "192.0.2.1", "100.100.100.201", "fd00:10::1", "64:ff9b::c000:201"} {
		assert.NoError(t, AddressGuard{}.Check(netip.MustParseAddr(address)), address)
	}
}

func TestAnAdministratorCanAllowPartOfARestrictedNetwork(t *testing.T) {
	guard := AddressGuard{Allowed: []netip.Prefix{netip.MustParsePrefix("169.254.171.0/24")}}
	require.NoError(t, guard.Check(netip.MustParseAddr("169.254.171.7")))
	require.Error(t, guard.Check(netip.MustParseAddr("169.254.169.254")))
}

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
