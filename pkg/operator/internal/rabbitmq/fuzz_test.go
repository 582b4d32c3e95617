package rabbitmq

import (
	"net"
	"testing"

	"github.com/stretchr/testify/require"
)

func FuzzAnAcceptedStreamURICanBeDialled(f *testing.F) {
	for _, seed := range []string{plainScheme + "://host:5552", tlsScheme + "://[::1]:5551/%2F", plainScheme + "://a:b@host:1", plainScheme + "://host"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		address, _, err := parseStreamURI(text, "/")
		if err != nil {
			return
		}
		host, _, err := net.SplitHostPort(address)
		require.NoError(t, err)
		require.NotEmpty(t, host)
	})
}
