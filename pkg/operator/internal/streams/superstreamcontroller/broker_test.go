//go:build e2e

package superstreamcontroller

import (
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/rabbitmq/rabbitmq-stream-go-client/pkg/stream"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
	"github.com/millrace-dev/millrace/test/brokers"
)

func TestRabbitMQ(t *testing.T) {
	server := brokers.RabbitMQ(t, "127.0.0.1", brokers.WithStreams())
	client, err := stream.NewEnvironment(stream.NewEnvironmentOptions().
		SetUri("rabbitmq-stream://" + brokers.Username + ":" + brokers.Password + "@" + server.StreamAddress + "/%2f"))
	require.NoError(t, err)
	defer client.Close()
	// An idle connection would keep the fake clock from moving.
	transport := &http.Transport{DisableKeepAlives: true}

	run := func(name string, test func(t *testing.T, shop tenant)) {
		t.Run(name, func(t *testing.T) {
			Test(t, func(t *testing.T, f *Fake) {
				start(f, transport)
				test(t, newTenant(f, "shop", server.ManagementAddress, brokers.Password))
			})
		})
	}
	api := func(t *testing.T, method, path, body string) (int, string) {
		request, err := http.NewRequestWithContext(t.Context(), method, server.ManagementURL()+"/api/"+path, strings.NewReader(body))
		require.NoError(t, err)
		request.SetBasicAuth(brokers.Username, brokers.Password)
		response, err := transport.RoundTrip(request)
		require.NoError(t, err)
		defer response.Body.Close()
		answer, err := io.ReadAll(response.Body)
		require.NoError(t, err)
		return response.StatusCode, string(answer)
	}
	status := func(t *testing.T, method, path string) int {
		code, _ := api(t, method, path, "")
		return code
	}

	keys := []string{"z", "a/b", "50% off", "zürich?#", "(.*"}
	wanted := []string{"orders-z", "orders-a/b", "orders-50% off", "orders-zürich?#", "orders-(.*"}
	run("a stream is created, grown and repaired", func(t *testing.T, shop tenant) {
		shop.add("orders", sized(3, keys[:3]...))
		require.Equal(t, ready, shop.condition("orders"))
		shop.edit("orders", sized(5, keys...))
		require.Equal(t, wanted, shop.partitions("orders"))

		require.Equal(t, http.StatusNoContent, status(t, http.MethodDelete, "exchanges/%2F/orders"))
		shop.awaitDriftCheck()
		assert.NotContains(t, shop.condition("orders"), "lost")
		require.Equal(t, http.StatusNoContent, status(t, http.MethodDelete, "queues/%2F/orders-a%2Fb"))
		shop.awaitDriftCheck()
		assert.Regexp(t, `(?s)^True .*data was lost.*"orders-a/b"`, shop.condition("orders"))
		assert.True(t, shop.delete("orders"))
	})
	listed, err := client.QueryPartitions("orders")
	require.NoError(t, err)
	assert.Equal(t, wanted, listed, "a stream client sees our order, also after the object has gone")

	require.NoError(t, client.DeclareSuperStream("adopted", stream.NewPartitionsOptions(2)))
	run("a client's super stream is adopted and grown", func(t *testing.T, shop tenant) {
		shop.add("adopted", sized(12))
		assert.Regexp(t, "^True .*grows from 2 to 12", shop.condition("adopted"))
		wanted = shop.partitions("adopted")
	})
	listed, err = client.QueryPartitions("adopted")
	require.NoError(t, err)
	assert.Len(t, listed, 12)
	assert.Equal(t, wanted, listed)

	run("retention and deletion follow the annotations", func(t *testing.T, shop tenant) {
		shop.add("logs", sized(2, "a.b", "c"), deleting, annotated(kinds.MaxAgeAnnotation, "7D"), annotated(kinds.MaxBytesAnnotation, "2Gi"))
		require.Equal(t, ready, shop.condition("logs"))
		_, policy := api(t, http.MethodGet, "policies/%2F/millrace-logs", "")
		assert.Contains(t, policy, `"definition":{"max-age":"7D","max-length-bytes":2147483648}`)
		_, partition := api(t, http.MethodGet, "queues/%2F/logs-a.b?disable_stats=true", "")
		assert.Contains(t, partition, `"policy":"millrace-logs"`)

		require.True(t, shop.delete("logs"))
		for _, path := range []string{"policies/%2F/millrace-logs", "queues/%2F/logs-a.b", "queues/%2F/logs-c", "exchanges/%2F/logs"} {
			assert.Equal(t, http.StatusNotFound, status(t, http.MethodGet, path), path)
		}
	})

	run("the tag management is enough without retention", func(t *testing.T, shop tenant) {
		api(t, http.MethodPut, "users/plain", `{"password":"plain-password","tags":"management"}`)
		api(t, http.MethodPut, "permissions/%2F/plain", `{"configure":"^plain","write":"^plain","read":"^plain"}`)
		plain := newTenant(shop.Fake, "plain", server.ManagementAddress, "plain-password")
		plain.setKey("username", "plain")
		plain.add("plain", deleting)
		assert.Equal(t, ready, plain.condition("plain"))
		plain.edit("plain", annotated(kinds.MaxAgeAnnotation, "1h"))
		assert.Regexp(t, "^False .*tag policymaker", plain.condition("plain"))
		assert.True(t, plain.delete("plain"))
	})

	run("a wrong password and a missing vhost are named", func(t *testing.T, shop tenant) {
		shop.add("nowhere", func(s *superStream) { s.Spec.Vhost = "missing" })
		assert.Regexp(t, `^False .*"missing".*vhost exists`, shop.condition("nowhere"))
		shop.setKey("password", "guess")
		shop.add("locked")
		assert.Regexp(t, "^False .*401.*password", shop.condition("locked"))
	})
}
