// Package addresses reads the addresses that users write, and says which a tenant may have us dial.
package addresses

import (
	"errors"
	"fmt"
	"net/netip"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"syscall"
)

// Parse reads a URL, or a host with or without a port. That gets the given scheme, which may be empty.
func Parse(text, scheme string) (*url.URL, error) {
	if !strings.Contains(text, "://") {
		text = strings.TrimPrefix(scheme+"://", ":") + text
	}
	return url.Parse(text)
}

// Port reads the number of a port, and returns 0 if it cannot.
func Port(text string) int {
	number, err := strconv.ParseUint(text, 10, 16)
	if err != nil {
		return 0
	}
	return int(number)
}

// ErrRestricted marks an address that hands out the node's credentials, or could.
var ErrRestricted = errors.New("link-local and cloud metadata addresses are refused unless an administrator lists them under AllowedNetworks")

var restricted = []netip.Prefix{
	netip.MustParsePrefix("169.254.0.0/16"),
	netip.MustParsePrefix("fe80::/10"),
	netip.MustParsePrefix("fd00:ec2::/32"),      // AWS
	netip.MustParsePrefix("fd20:ce::254/128"),   // Google Cloud
	netip.MustParsePrefix("168.63.129.16/32"),   // Azure
	netip.MustParsePrefix("100.100.100.200/32"), // Alibaba Cloud
	netip.MustParsePrefix("192.0.0.192/32"),     // Oracle Cloud
}

// nat64 addresses reach the IPv4 address in their last four bytes.
var nat64 = netip.MustParsePrefix("64:ff9b::/96")

// Guard keeps tenants' URLs away from restricted addresses, except the allowed ones.
type Guard struct{ Allowed []netip.Prefix }

// Check returns ErrRestricted for an address that may not be dialled.
func (g Guard) Check(address netip.Addr) error {
	address = address.WithZone("").Unmap()
	if nat64.Contains(address) {
		bytes := address.As16()
		address = netip.AddrFrom4([4]byte(bytes[12:]))
	}
	contains := func(network netip.Prefix) bool { return network.Contains(address) }
	if slices.ContainsFunc(restricted, contains) && !slices.ContainsFunc(g.Allowed, contains) {
		return fmt.Errorf("%s: %w", address, ErrRestricted)
	}
	return nil
}

// CheckHost refuses a literal address now, where status can show it. A name is checked when it is dialled.
func (g Guard) CheckHost(host string) error {
	if address, notLiteral := netip.ParseAddr(host); notLiteral == nil {
		return g.Check(address)
	}
	return nil
}

// Control is for a net.Dialer. It has check see each address after its name is resolved, and before it is dialled.
func Control(check func(netip.Addr) error) func(network, address string, _ syscall.RawConn) error {
	return func(_, address string, _ syscall.RawConn) error {
		resolved, err := netip.ParseAddrPort(address)
		if err != nil {
			return err
		}
		return check(resolved.Addr())
	}
}
