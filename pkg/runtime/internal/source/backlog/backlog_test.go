package backlog

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
)

func drain(b *Backlog) (payloads []string) {
	b.Close()
	for b.Await() {
		entries, messages := b.Front()
		for _, message := range messages {
			payloads = append(payloads, string(message.Payload[:1]))
		}
		b.Remove(entries)
	}
	return payloads
}

func TestMessagesOfAnySizeAreTakenUntilTheLimitIsReached(t *testing.T) {
	t.Parallel()
	b, large := New(), make([]byte, Limit)
	large[0] = 'b'
	add := func(payload []byte) error {
		_, err := b.Add(source.Message{Payload: payload}, time.Now())
		return err
	}
	require.NoError(t, add([]byte("a")))
	require.NoError(t, add(large))
	require.ErrorIs(t, add([]byte("c")), ErrFull)
	assert.Equal(t, []string{"a", "b"}, drain(b))
	assert.Zero(t, b.size)
}

func TestACutLeavesWhatTheOtherSubscriberHasMissed(t *testing.T) {
	t.Parallel()
	second := func(n int) time.Time { return time.Unix(int64(n), 0) }
	message := func(text string) source.Message { return source.Message{Body: []byte(text), Payload: []byte(text)} }
	for name, c := range map[string]struct {
		first string
		at    int
		want  string
	}{
		"the message decides, whatever the clocks say": {"c", 0, "a b a"},
		"of two that are alike, the nearest in time":   {"a", 3, "a b"},
		"without the message, the time and the skew":   {"x", 1, "a b a"},
	} {
		b := New()
		for i, text := range strings.Fields("a b a c d") {
			_, _ = b.Add(message(text), second(i))
		}
		mark, _ := New().Add(message(c.first), second(c.at))
		b.CutAt(mark, time.Second)
		assert.Equal(t, strings.Fields(c.want), drain(b), name)
		assert.Zero(t, b.size, name)
	}
}
