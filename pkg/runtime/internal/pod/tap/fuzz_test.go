package tap

import (
	"bufio"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
)

func readHello(text string) (topic tapapi.Topic, greeted bool) {
	reader := bufio.NewReaderSize(strings.NewReader(text), 512)
	if readGreeting(reader) != tapapi.Greeting {
		return topic, false
	}
	return readTopic(reader)
}

func FuzzOnlyAWholeGreetingNamesATopic(f *testing.F) {
	for _, seed := range []string{tapapi.Topic{Namespace: "shop", Name: "orders"}.Hello(), tapapi.Greeting + "a/b", "GET / HTTP/1.1\r\n"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		topic, greeted := readHello(text)
		if !greeted {
			return
		}
		require.True(t, strings.HasPrefix(text, tapapi.Greeting) && strings.Contains(text, "\n"))
		require.LessOrEqual(t, len(topic.Namespace+topic.Name), 512)
		again, greeted := readHello(topic.Hello())
		require.True(t, greeted)
		require.Equal(t, topic, again)
	})
}
