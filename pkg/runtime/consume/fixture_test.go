//go:build e2e

package consume_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/rabbitmq/rabbitmq-stream-go-client/pkg/stream"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/cmd/runtime"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/test/brokers"
	"github.com/millrace-dev/millrace/test/streams"
)

const (
	loopback = "127.0.0.1"
	group    = "billing"
	patience = time.Minute
	poll     = 20 * time.Millisecond
)

// TestMain lets this binary stand in for millrace-runtime, so that tests can signal real processes.
func TestMain(m *testing.M) {
	if len(os.Args) < 2 || os.Args[1] != "consume" {
		m.Run()
	} else if runtime.NewCommand().Execute() != nil {
		os.Exit(1)
	}
}

// fixture is a super stream of one partition that is being published to, and a receiver.
type fixture struct {
	t               *testing.T
	rabbit          *brokers.RabbitMQServer
	client          *stream.Environment
	name, partition string
	publisher       *streams.Publisher
	receiver        *streams.Receiver
	url             string
	variables       []string
	// While refusal holds a status, posts get it.
	refusal, refused atomic.Int32
}

func newFixture(t *testing.T, rabbit *brokers.RabbitMQServer) *fixture {
	f := &fixture{t: t, rabbit: rabbit, client: streams.Connect(t, rabbit), name: filepath.Base(t.Name()), receiver: streams.NewReceiver()}
	f.partition = f.name + "-0"
	require.NoError(t, f.client.DeclareSuperStream(f.name, stream.NewPartitionsOptions(1)))
	f.publisher = streams.NewPublisher(t, rabbit, f.name)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		if status := f.refusal.Load(); status != 0 && request.Method == http.MethodPost {
			f.refused.Add(1)
			http.Redirect(w, request, "/presence", int(status))
			return
		}
		f.receiver.ServeHTTP(w, request)
	}))
	t.Cleanup(server.Close)
	f.url = server.URL
	return f
}

type process struct {
	*exec.Cmd
	t                  *testing.T
	address, directory string
	exited             chan struct{}
}

func (f *fixture) launch(arguments ...string) *process {
	p := &process{t: f.t, address: fmt.Sprint(loopback, ":", brokers.FreePort(f.t, loopback)), directory: f.t.TempDir(), exited: make(chan struct{})}
	p.Cmd = exec.CommandContext(f.t.Context(), os.Args[0], append([]string{"consume", "--listen", p.address}, arguments...)...)
	p.Stdout, p.Stderr = p.create("stdout"), p.create("stderr")
	p.Env = append([]string{
		"STREAM_URI=rabbitmq-stream://" + f.rabbit.StreamAddress, "STREAM_USERNAME=" + brokers.Username, "STREAM_PASSWORD=" + brokers.Password,
		names.PartitionVariable + "=" + f.partition, names.ConsumerGroupVariable + "=" + group,
	}, f.variables...)
	require.NoError(f.t, p.Start())
	go func() { _ = p.Wait(); close(p.exited) }()
	f.t.Cleanup(func() {
		if <-p.exited; f.t.Failed() {
			f.t.Log(p.printed(), p.logged())
		}
	})
	return p
}

// start returns a process that posts to the receiver, once it is ready.
func (f *fixture) start(arguments ...string) *process {
	p := f.launch(append(arguments, "--post", f.url)...)
	require.Eventually(f.t, func() bool {
		status, _ := call(f.t, http.MethodGet, "http://"+p.address+"/readyz", "")
		return status == http.StatusOK
	}, patience, poll)
	return p
}

func (p *process) create(name string) *os.File {
	file, err := os.Create(filepath.Join(p.directory, name))
	require.NoError(p.t, err)
	p.t.Cleanup(func() { _ = file.Close() })
	return file
}

func (p *process) read(name string) string {
	text, _ := os.ReadFile(filepath.Join(p.directory, name))
	return string(text)
}

func (p *process) printed() string { return p.read("stdout") }

// logged may hold the stream client's own lines, also after a clean stop.
func (p *process) logged() string { return p.read("stderr") }

func (p *process) exitCode() int {
	select {
	case <-p.exited:
	case <-time.After(patience):
		require.Fail(p.t, "the process did not end")
	}
	return p.ProcessState.ExitCode()
}

func (p *process) terminate() {
	require.NoError(p.t, p.Process.Signal(syscall.SIGTERM))
	require.Zero(p.t, p.exitCode())
}

func (f *fixture) received() []int { return f.receiver.Received()[f.partition] }

func (f *fixture) awaitMore() {
	before := len(f.received())
	require.Eventually(f.t, func() bool { return len(f.received()) > before+50 }, patience, poll)
}

// finish stops publishing and waits for the last message.
func (f *fixture) finish() (published []int) {
	published = f.publisher.Stop()[f.partition]
	require.NotEmpty(f.t, published)
	require.EventuallyWithT(f.t, func(t *assert.CollectT) { assert.Contains(t, f.received(), published[len(published)-1]) }, patience, poll)
	return published
}

func (f *fixture) manage(method, path, body string) string {
	status, answer := call(f.t, method, "http://"+brokers.Username+":"+brokers.Password+"@"+f.rabbit.ManagementAddress+"/api/"+path, body)
	assert.Equal(f.t, 2, status/100, "%s %s: %s", method, path, answer)
	return answer
}

func call(t *testing.T, method, url, body string) (status int, answer string) {
	request, err := http.NewRequestWithContext(t.Context(), method, url, strings.NewReader(body))
	if err != nil {
		return 0, err.Error()
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return 0, err.Error()
	}
	defer response.Body.Close()
	content, _ := io.ReadAll(response.Body)
	return response.StatusCode, string(content)
}
