package triggerspec

import (
	"net/netip"
	"regexp"
	"slices"

	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/connspec"
)

const maxServers = 64

var hostName = regexp.MustCompile(`^[\w.-]{1,253}$`)

func listsServers(text string, isServer func(string) bool) bool {
	servers := connspec.Servers(text)
	return len(servers) > 0 && len(servers) <= maxServers && !slices.ContainsFunc(servers, func(s string) bool { return !isServer(s) })
}

func isHost(text string) bool {
	_, err := netip.ParseAddr(text)
	return err == nil || hostName.MatchString(text)
}
