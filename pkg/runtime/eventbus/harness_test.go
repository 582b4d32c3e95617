package eventbus

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/keys"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/busspec"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/busclient"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
	jsbus "github.com/millrace-dev/millrace/pkg/runtime/internal/bus/jetstream"
	"github.com/millrace-dev/millrace/test/brokers"
	"github.com/millrace-dev/millrace/test/certificates"
)

const (
	patience, tick = time.Minute, 20 * time.Millisecond
	loopback       = "127.0.0.1"
)

// cluster is the pods of one bus. They and its clients mount the same directory, as the Secret named bus.
type cluster struct {
	t      testing.TB
	mounts string
	server busspec.Server
	files  map[string]string
	pods   []*pod
}

type pod struct {
	t testing.TB
	Options
	node *node
	// stop returns what Run did.
	stop func() error
}

func newCluster(t testing.TB, servers int) *cluster {
	c := &cluster{t: t, mounts: t.TempDir(), files: map[string]string{busspec.EncryptionKey: "0123456789ab"}}
	c.server = busspec.Server{MaxPayload: 1 << 20}
	c.configure(servers, "")
	c.setPassword("first-password")
	c.renewCertificate("")
	c.renewCertificate(busspec.RoutePrefix)
	for i := range servers {
		p := &pod{t: t, Options: Options{
			ConfigDir: filepath.Join(c.mounts, "secrets", "bus"), StoreDir: t.TempDir(), Name: fmt.Sprint("bus-", i), Advertise: loopback, Host: loopback,
			ClientPort: brokers.FreePort(t, loopback), RoutePort: brokers.FreePort(t, loopback), MonitorPort: brokers.FreePort(t, loopback), AdminPort: brokers.FreePort(t, loopback),
			listDelay: time.Nanosecond,
		}}
		if c.pods = append(c.pods, p); servers > 1 {
			c.server.Cluster, c.server.Routes = "bus", append(c.server.Routes, fmt.Sprintf("nats://%s:%d", loopback, p.RoutePort))
		}
	}
	return c
}

// configure sets what the operator makes of a streamConfig.
func (c *cluster) configure(servers int, streamConfig string) {
	spec := &eventsv1alpha1.JetStreamBus{StreamConfig: streamConfig}
	spec.Replicas = new(int32(servers))
	findings := &check.Findings{}
	made := busspec.Check(findings, "", "bus", &eventsv1alpha1.EventBusSpec{JetStream: spec}).Managed.Server
	require.NoError(c.t, findings.Err())
	c.server.StreamConfig, c.server.Replay = made.StreamConfig, made.Replay
}

func (c *cluster) setPassword(password string) {
	c.files[busspec.ClientAuthKey] = "username: user\npassword: " + password
}

func (c *cluster) renewCertificate(prefix string) {
	set := certificates.New(c.t, loopback)
	maps.Copy(c.files, map[string]string{prefix + busspec.CertKey: set.Certificate, prefix + busspec.PrivateKeyKey: set.Key, prefix + busspec.CACertKey: set.CA})
}

// mount swaps the directory as the kubelet does, and returns the digest of the configuration.
func (c *cluster) mount() string {
	encoded, err := json.Marshal(c.server)
	require.NoError(c.t, err)
	c.files[busspec.ServerKey] = string(encoded)
	dir := c.pods[0].ConfigDir
	require.NoError(c.t, os.MkdirAll(dir, 0o700))
	version, err := os.MkdirTemp(dir, "..")
	require.NoError(c.t, err)
	for name, content := range c.files {
		require.NoError(c.t, os.WriteFile(filepath.Join(version, name), []byte(content), 0o600))
		_ = os.Symlink(filepath.Join("..data", name), filepath.Join(dir, name))
	}
	require.NoError(c.t, os.Symlink(version, filepath.Join(dir, "..next")))
	require.NoError(c.t, os.Rename(filepath.Join(dir, "..next"), filepath.Join(dir, "..data")))
	return podstatus.Digest(encoded)
}

func (c *cluster) start() *cluster {
	c.mount()
	for _, p := range c.pods {
		p.start()
	}
	return c.awaitReady()
}

func (c *cluster) awaitReady() *cluster {
	for _, p := range c.pods {
		p.awaitReady()
	}
	return c
}

// apply mounts the configuration, and returns the first pod's health once all have read it.
func (c *cluster) apply() podstatus.Health {
	digest := c.mount()
	for _, p := range c.pods {
		require.Eventually(c.t, func() bool { return p.health().Loaded == digest }, 2*patience, tick)
	}
	return c.awaitReady().pods[0].health()
}

func (c *cluster) url() string {
	var urls []string
	for _, p := range c.pods {
		urls = append(urls, fmt.Sprintf("nats://%s:%d", loopback, p.ClientPort))
	}
	return strings.Join(urls, ",")
}

func (c *cluster) clientConfig() *eventsv1alpha1.JetStreamConfig {
	return &eventsv1alpha1.JetStreamConfig{
		URL: c.url(), AccessSecret: bustest.Key(busspec.ClientAuthKey), TLS: &eventsv1alpha1.TLS{CACertSecret: bustest.Key(busspec.CACertKey)},
		StreamConfig: c.server.StreamConfig,
	}
}

func (c *cluster) client() *bustest.Client {
	options := bus.Options{Config: eventsv1alpha1.BusConfig{JetStream: c.clientConfig()}, Keys: keys.Dir(c.mounts)}
	return bustest.Watch(c.t, busclient.Connect, options).AwaitHealthy()
}

func (c *cluster) dial() (*nats.Conn, error) {
	tls, err := keys.Dir(c.mounts).TLS(c.clientConfig().TLS)
	require.NoError(c.t, err)
	username, password, err := jsbus.ParseLogin(c.files[busspec.ClientAuthKey])
	require.NoError(c.t, err)
	return nats.Connect(c.url(), nats.Secure(tls), nats.UserInfo(username, password), nats.Timeout(patience), nats.NoReconnect())
}

func (c *cluster) jetStream() jetstream.JetStream {
	conn, err := c.dial()
	require.NoError(c.t, err)
	c.t.Cleanup(conn.Close)
	js, err := jetstream.New(conn, jetstream.WithDefaultTimeout(patience))
	require.NoError(c.t, err)
	return js
}

func (c *cluster) stream() jetstream.Stream {
	stream, err := c.jetStream().Stream(c.t.Context(), jsbus.StreamName)
	require.NoError(c.t, err)
	return stream
}

func (c *cluster) messages() []bus.Message {
	return bustest.ReadStream(c.t.Context(), c.t, c.jetStream())
}

func (p *pod) start() {
	ctx, cancel := context.WithCancel(p.t.Context())
	running, done := newNode(p.Options), make(chan struct{})
	var err error
	p.node, p.stop = running, func() error { cancel(); <-done; return err }
	go func() {
		defer close(done)
		err = running.run(ctx)
	}()
	p.t.Cleanup(func() { <-done })
}

const optionsVariable = "MILLRACE_TEST_BUS_OPTIONS"

// TestMain is a bus server in the processes of startProcess, until their input closes.
func TestMain(m *testing.M) {
	var options Options
	if json.Unmarshal([]byte(os.Getenv(optionsVariable)), &options) != nil {
		os.Exit(m.Run())
	}
	go func() { panic(Run(context.Background(), options)) }()
	_, _ = io.Copy(io.Discard, os.Stdin)
}

// startProcess is start for a server that is to be killed.
func (p *pod) startProcess() *os.Process {
	options, err := json.Marshal(p.Options)
	require.NoError(p.t, err)
	command := exec.CommandContext(p.t.Context(), os.Args[0])
	command.Env, command.Stderr = append(os.Environ(), optionsVariable+"="+string(options)), os.Stderr
	_, err = command.StdinPipe()
	require.NoError(p.t, err)
	require.NoError(p.t, command.Start())
	p.t.Cleanup(func() { _ = command.Wait() })
	return command.Process
}

// get returns no status while the port is closed.
func (p *pod) get(path string) (status int, body []byte) {
	request, _ := http.NewRequestWithContext(p.t.Context(), http.MethodGet, fmt.Sprintf("http://%s:%d%s", loopback, p.AdminPort, path), nil)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return 0, []byte(err.Error())
	}
	defer response.Body.Close()
	body, _ = io.ReadAll(response.Body)
	return response.StatusCode, body
}

func (p *pod) health() podstatus.Health {
	report := podstatus.Report{Health: &podstatus.Health{}}
	_, body := p.get(podstatus.Path)
	assert.NoError(p.t, json.Unmarshal(body, &report))
	return *report.Health
}

func (p *pod) awaitReady() {
	require.EventuallyWithT(p.t, func(t *assert.CollectT) {
		status, body := p.get("/readyz")
		assert.Equal(t, http.StatusOK, status, "%s: %s", p.Name, body)
	}, patience, tick)
}
