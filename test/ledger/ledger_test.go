package ledger

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestEachKindOfFaultIsFound(t *testing.T) {
	a1, a2, a3, a4 := Event{"a", 1, "plain"}, Event{"a", 2, "422"}, Event{"a", 3, "500"}, Event{"a", 4, "plain"}
	b1, b2, refused := Event{"b", 1, "unwanted"}, Event{"b", 2, "plain"}, Event{"a", 0, "plain"}
	reader := Reader{Ordered: true, Fates: map[string]Fate{"422": Failed, "500": Held, "unwanted": Filtered}}
	stuck := map[Event]Fate{a2: Failed, a3: Held, a4: Held}
	for name, c := range map[string]struct {
		record Record
		mended bool
		want   []string
	}{
		"poison is listed, with what waits behind it":              {record: Record{[]Event{a1, b2}, stuck}},
		"repeats, retries and refused events may come at any time": {Record{Delivered: []Event{a1, b2, a3, a1, a4, a2, refused}}, true, nil},
		"a loss":                      {Record{[]Event{a1}, stuck}, false, []string{"{b 2 plain} is lost"}},
		"poison that is not listed":   {Record{[]Event{a1, b2}, map[Event]Fate{a3: Held, a4: Held}}, false, []string{"{a 2 422} is lost"}},
		"a loss at the retry":         {Record{Delivered: []Event{a1, b2, a3, a4}}, true, []string{"{a 2 422} is lost"}},
		"a filter that lets one pass": {Record{[]Event{a1, b1, b2}, stuck}, false, []string{"{b 1 unwanted} was not filtered out"}},
		"a key out of order":          {Record{Delivered: []Event{a1, a2, a4, a3, b2}}, true, []string{"{a 3 500} came after {a 4 plain}"}},
		"a retry that does nothing": {
			Record{[]Event{a1, a3, a4, b2}, map[Event]Fate{a2: Failed}}, true, []string{"{a 2 422} is failed without a cause"},
		},
		"good events that are set aside": {
			Record{nil, map[Event]Fate{a1: Held, a2: Failed, a3: Held, a4: Failed, b2: Held}}, false,
			[]string{"{a 1 plain} is held without a cause", "{a 4 plain} is failed without a cause", "{b 2 plain} is held without a cause"},
		},
	} {
		assert.Equal(t, c.want, reader.Check([]Event{a1, a2, a3, a4, b1, b2}, c.record, c.mended), name)
	}
}
