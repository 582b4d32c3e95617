package eventbus

import (
	"fmt"
	"strings"
	"testing"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/busspec"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

// startAsArgo runs a plain server on a pod's store, with the settings of Argo Events that shape a store.
func (c *cluster) startAsArgo(p *pod) *server.Server {
	text := fmt.Sprintf(`server_name: %s, listen: "%s:%d", jetstream { key: "$JS_KEY", store_dir: %q }
		system_account: sys, accounts { js { jetstream: true, users: [{user: a, pass: b}] }, sys { users: [{user: sys, pass: c}] } }
		`, p.Name, loopback, p.ClientPort, p.StoreDir)
	if len(c.pods) > 1 {
		text += fmt.Sprintf(`cluster { name: bus, listen: "%s:%d", routes: [%s] }`, loopback, p.RoutePort, strings.Join(c.server.Routes, ","))
	}
	options := &server.Options{NoSigs: true, NoLog: true}
	require.NoError(c.t, options.ProcessConfigString(text))
	plain, err := server.NewServer(options)
	require.NoError(c.t, err)
	plain.Start()
	c.t.Cleanup(plain.Shutdown)
	return plain
}

func TestAStoreWrittenWithArgosSettingsIsOpened(t *testing.T) {
	t.Parallel()
	for _, servers := range []int{1, 3} {
		c := newCluster(t, servers)
		c.files[busspec.EncryptionKey] = "$JS_KEY" // As the operator sets it when it takes such a bus over.
		var plain []*server.Server
		for _, p := range c.pods {
			plain = append(plain, c.startAsArgo(p))
		}
		conn, err := nats.Connect(c.url(), nats.UserInfo("a", "b"), nats.RetryOnFailedConnect(true))
		require.NoError(t, err)
		js, err := jetstream.New(conn)
		require.NoError(t, err)
		require.Eventually(t, func() bool {
			_, err := js.CreateStream(t.Context(), jetstream.StreamConfig{Name: "default", Subjects: []string{"default.*.*"}, Replicas: servers})
			if err == nil {
				_, err = js.Publish(t.Context(), "default.hooks.push", event.Body, jetstream.WithMsgID(event.ID))
			}
			return err == nil
		}, patience, tick)
		conn.Close()
		for _, s := range plain {
			s.Shutdown()
		}

		assert.Equal(t, []bus.Message{event}, c.start().messages(), "%d servers", servers)
	}
}
