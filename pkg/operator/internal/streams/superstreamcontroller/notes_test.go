package superstreamcontroller

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	standin "github.com/millrace-dev/millrace/test/standin/rabbitmq"
)

func TestOnlyTheLastFiveNotesStay(t *testing.T) {
	withBroker(t, func(t *testing.T, shop tenant, _ *standin.Broker) {
		shop.add("s", sized(1))
		for more := range int32(6) {
			shop.edit("s", sized(2+more))
		}
		assert.Equal(t, 5, strings.Count(shop.condition("s"), "grew from"))
		assert.NotContains(t, shop.condition("s"), "from 1 to 2")
	})
}

func FuzzANoteIsReadBackWhateverNameItQuotes(f *testing.F) {
	f.Add("s-0")
	f.Add(" a\n2100-01-01T00:00:00Z b ")
	f.Fuzz(func(t *testing.T, name string) {
		written := notes{}.with([]note{{event: "DataLost", text: fmt.Sprintf("lost %q", name)}})
		read := notesIn(fmt.Sprintf("read stream %q\n%s", name, strings.Join(written.lines(), "\n")))
		require.Equal(t, written.lines(), read.lines())
	})
}
