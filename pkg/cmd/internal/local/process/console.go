package process

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"
	"sync"
	"text/tabwriter"
	"time"
	"unicode/utf8"

	"github.com/millrace-dev/millrace/pkg/cmd/internal/local/plan"
	"github.com/millrace-dev/millrace/pkg/internal/base/redact"
	"github.com/millrace-dev/millrace/pkg/internal/base/terminal"
)

// longestBody is how much of an event's data is shown.
const longestBody = 64 << 10

// console writes whole lines. What happens during the start is held back until the addresses have been shown.
type console struct {
	mu               sync.Mutex
	events, messages io.Writer
	isHolding        bool
	held             []func()
}

func (c *console) say(text string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	fmt.Fprintln(c.messages, text)
}

func (c *console) table(title string, lines []plan.Line) {
	if len(lines) == 0 {
		return
	}
	text := bytes.NewBufferString(title + ":\n")
	columns := tabwriter.NewWriter(text, 0, 0, 2, ' ', 0)
	for _, line := range lines {
		fmt.Fprintf(columns, "  %s\t%s\n", terminal.Printable(line.Object), terminal.Printable(line.Text))
	}
	_ = columns.Flush() // A buffer takes all.
	c.say(text.String())
}

func (c *console) remarks(p *plan.Plan) {
	c.table("Left out", p.LeftOut)
	c.table("Notes", p.Notes)
}

func (c *console) release() {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, write := range c.held {
		write()
	}
	c.held, c.isHolding = nil, false
}

func (c *console) silence() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.events, c.messages = io.Discard, io.Discard
}

func (c *console) event(label string, words []string, body []byte) {
	if len(body) > 0 {
		words = append(words, showBody(redact.Headers(body)))
	}
	c.stamp(&c.events, label, strings.Join(words, " "))
}

func (c *console) warn(label, text string) { c.stamp(&c.messages, label, text) }

func (c *console) stamp(to *io.Writer, label, text string) {
	line := time.Now().Format(time.TimeOnly) + " " + terminal.Printable(strings.TrimSpace(label+"  "+text))
	write := func() { fmt.Fprintln(*to, line) }
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.isHolding {
		c.held = append(c.held, write)
	} else {
		write()
	}
}

func showBody(body []byte) string {
	var compact bytes.Buffer
	if len(body) > longestBody {
		return fmt.Sprintf("%q and %d bytes more", body[:longestBody], len(body)-longestBody)
	} else if utf8.Valid(body) && json.Compact(&compact, body) == nil {
		return compact.String()
	}
	return strconv.Quote(string(body))
}

func word(text string) string {
	if text == "" || strings.ContainsAny(text, ` "`) || terminal.Printable(text) != text {
		return strconv.Quote(text)
	}
	return text
}
