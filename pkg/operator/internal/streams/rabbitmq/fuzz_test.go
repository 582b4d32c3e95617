package rabbitmq

import (
	"net"
	"net/http"
	"net/url"
	"strings"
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

func FuzzARequestGoesToTheAcceptedAddressWithItsNamesIntact(f *testing.F) {
	for _, seed := range []string{"mq:15672", " https://[::1]/a%2Fb/\n", "http://mq/?", "u:p@mq", "amqp://mq"} {
		f.Add(seed, "a/b?c#%")
	}
	f.Fuzz(func(t *testing.T, text, vhost string) {
		address, err := parseAddress(text)
		if err != nil {
			return
		}
		target, err := url.Parse(strings.TrimRight(address.String(), "/") + path("queues", vhost))
		require.NoError(t, err)
		require.Equal(t, address.Host, target.Host)
		require.Nil(t, target.User)
		require.True(t, strings.HasSuffix(target.Path, "/api/queues/"+vhost), target.Path)
	})
}

func FuzzTheLastPathPrefixCounts(f *testing.F) {
	f.Add("management.path_prefix = /old\nlog.console = true", "/other")
	f.Add("a = b # c", `"`)
	f.Fuzz(func(t *testing.T, config, comment string) {
		comment = "#" + strings.ReplaceAll(comment, "\n", "")
		require.Equal(t, pathPrefix(config), pathPrefix(config+"\n"+comment))
		require.Equal(t, "/mq", pathPrefix(config+"\n management.path_prefix='/mq/' "+comment))
	})
}

func FuzzAnErrorAboutAnAnswerIsOneShortLineWithoutThePassword(f *testing.F) {
	const password = "hunter2"
	f.Add(uint16(http.StatusUnauthorized), `{"error":"not_authorized","reason":"not hunter\u0032\n"}`)
	f.Add(uint16(http.StatusBadGateway), "<html>hunter2")
	f.Add(uint16(http.StatusOK), `[{"queue":[],"properties":null,"offset_lag":"hunter2"}]`)
	f.Fuzz(func(t *testing.T, status uint16, body string) {
		broker := &Broker{base: "http://mq.test", password: password, transport: answering(int(status), strings.NewReader(body))}
		_, err := broker.Subscribers(t.Context(), "")
		if err == nil {
			require.EqualValues(t, 2, status/100)
			return
		}
		require.NotContains(t, err.Error(), password)
		require.NotContains(t, err.Error(), "\n")
		require.Less(t, len(err.Error()), 2500) // An escaped character takes up to 10 bytes.
	})
}
