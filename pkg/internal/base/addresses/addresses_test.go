package addresses

import (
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
		require.ErrorIs(t, Guard{}.Check(netip.MustParseAddr(address)), ErrRestricted, address)
	}
	for _, address := range []string{"10.96.0.1", "192.0.2.1", "100.100.100.201", "fd00:10::1", "64:ff9b::c000:201"} {
		assert.NoError(t, Guard{}.Check(netip.MustParseAddr(address)), address)
	}
}

func TestAnAdministratorCanAllowPartOfARestrictedNetwork(t *testing.T) {
	guard := Guard{Allowed: []netip.Prefix{netip.MustParsePrefix("169.254.171.0/24")}}
	require.NoError(t, guard.Check(netip.MustParseAddr("169.254.171.7")))
	require.Error(t, guard.Check(netip.MustParseAddr("169.254.169.254")))
}
