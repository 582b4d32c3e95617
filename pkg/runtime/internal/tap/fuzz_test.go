package tap

import (
	"io"
	"net"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/internal/tapapi"
)

// recording is a client that has said all that it will.
type recording struct {
	net.Conn

	said io.Reader
}

func (r recording) Read(into []byte) (int, error) { return r.said.Read(into) }
func (recording) SetReadDeadline(time.Time) error { return nil }

func FuzzOnlyAWholeGreetingNamesATopic(f *testing.F) {
	for _, seed := range []string{tapapi.Topic{Namespace: "shop", Name: "orders"}.Hello(), tapapi.Greeting + "a/b", "GET / HTTP/1.1\r\n"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		topic, greeted := readHello(recording{said: strings.NewReader(text)})
		if !greeted {
			return
		}
		require.True(t, strings.HasPrefix(text, tapapi.Greeting) && strings.Contains(text, "\n"))
		require.LessOrEqual(t, len(topic.Namespace+topic.Name), 512)
		again, greeted := readHello(recording{said: strings.NewReader(topic.Hello())})
		require.True(t, greeted)
		require.Equal(t, topic, again)
	})
}
