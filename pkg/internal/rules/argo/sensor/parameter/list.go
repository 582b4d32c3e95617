package parameter

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"

	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/firing"
	"github.com/millrace-dev/millrace/pkg/internal/sandbox"
	"github.com/millrace-dev/millrace/pkg/internal/sandbox/gjsonpath"
)

const (
	maxPath = 1 << 10
	// maxIndexes bounds the sum of the indexes in a dest, because a list is padded with nulls up to each.
	maxIndexes = 10_000
)

var (
	operations  = []string{"overwrite", "append", "prepend"}
	modifier    = regexp.MustCompile(`(^|[.|,\[{:])@`)
	multipath   = regexp.MustCompile(`(^|[.|:])[\[{]`)
	unescaped   = strings.NewReplacer(`\\`, "_", `\.`, "_", `\`, "")
	errTooLarge = fmt.Errorf("the result would be larger than %d MiB", sandbox.MaxValue>>20)
)

// role is what a list's entries write to.
type role int

const (
	editsTemplate role = iota
	editsDocument
	buildsMessage
	buildsBody // As buildsMessage, but an entry without dest is the whole.
	namesHeaders
)

type list struct {
	name string
	role role
	// prefix leads from the template to the block that dests start from.
	prefix  string
	entries []entry
}

type entry struct {
	source
	dest, operation string
}

func (l list) joins() bool { return l.role == editsTemplate || l.role == editsDocument }

func (l list) failure(i int, err error) error { return fmt.Errorf("%s[%d]: %w", l.name, i, err) }

// apply writes each entry to a document, which it does not change. It reports whether any had a value.
// earlier has the entries of an earlier stage that wrote to the same document.
func (l list) apply(ctx context.Context, in *inputs, document []byte, earlier []entry) (result []byte, changed bool, err error) {
	for i := range l.entries {
		e := &l.entries[i]
		if !in.fired(e) && l.wouldOverwrite(in, i, document, earlier) {
			continue
		}
		v, found, err := e.resolve(ctx, in)
		if err != nil {
			return nil, false, l.failure(i, err)
		}
		if !found {
			continue
		}
		if e.dest == "" {
			in.isBodyJSON = v.json != "" && v.json == v.text
			return []byte(v.text), true, nil
		}
		if l.joins() {
			v = e.joined(document, v)
		}
		if document, err = write(document, e.dest, v); err != nil {
			return nil, false, l.failure(i, err)
		}
		changed = true
	}
	return document, changed, nil
}

// wouldOverwrite reports whether entry i would replace something that a dependency of the firing has given.
func (l list) wouldOverwrite(in *inputs, i int, document []byte, earlier []entry) bool {
	e := &l.entries[i]
	if e.dest == "" { // The whole body takes the place of later entries too.
		return in.firedAny(l.entries, func(string) bool { return true })
	}
	if e.fallback == nil || l.joins() && e.isJoin() || !gjson.GetBytes(document, e.dest).Exists() {
		return false
	}
	overlaps := func(dest string) bool {
		return strings.HasPrefix(dest+".", e.dest+".") || strings.HasPrefix(e.dest+".", dest+".")
	}
	return in.firedAny(earlier, overlaps) || in.firedAny(l.entries[:i], overlaps)
}

func (l list) payload(ctx context.Context, in *inputs) ([]byte, error) {
	payload, changed, err := l.apply(ctx, in, nil, nil)
	if changed || err != nil || len(l.entries) == 0 {
		return payload, err
	}
	if l.entries[0].dest == "" {
		return []byte{}, nil
	}
	return []byte("{}"), nil
}

func (l list) headers(ctx context.Context, in *inputs) (headers []firing.Header, err error) {
	size := 0
	for i := range l.entries {
		e := &l.entries[i]
		if !in.fired(e) && in.firedAny(l.entries, func(name string) bool { return strings.EqualFold(name, e.dest) }) {
			continue
		}
		v, found, err := e.resolve(ctx, in)
		size += len(v.text)
		if size > sandbox.MaxValue {
			err = errTooLarge
		}
		if err != nil {
			return nil, l.failure(i, err)
		}
		if found {
			headers = append(headers, firing.Header{Name: e.dest, Value: v.text})
		}
	}
	return headers, nil
}

func (e *entry) isJoin() bool { return e.operation == "append" || e.operation == "prepend" }

func (e *entry) joined(document []byte, v value) value {
	if !e.isJoin() {
		return v
	}
	switch current := gjson.GetBytes(document, e.dest); {
	case !current.Exists():
		return v
	case e.operation == "append":
		return value{text: textOf(current) + v.text}
	default:
		return value{text: v.text + textOf(current)}
	}
}

func write(document []byte, dest string, v value) (result []byte, err error) {
	copies := 1
	if strings.Contains(dest, "#") {
		if err := gjsonpath.CheckQuery(document, dest); err != nil {
			return nil, err
		}
		copies = max(len(gjson.GetBytes(document, dest).Indexes), 1)
	}
	if len(document)+copies*max(len(v.text), len(v.json)) > sandbox.MaxValue {
		return nil, errTooLarge
	}
	if v.json != "" {
		result, err = sjson.SetRawBytes(document, dest, []byte(v.json))
	} else {
		result, err = sjson.SetBytes(document, dest, v.text)
	}
	if err != nil {
		return nil, errors.New("dest does not fit what is there, as when it gives a name to an item of a list")
	}
	if len(result) > sandbox.MaxValue { // Escapes have made the text longer.
		return nil, errTooLarge
	}
	// sjson writes at the wrong place for some queries, such as the lengths of lists.
	if strings.ContainsAny(dest, "#|*?") && len(result) > 0 && !sandbox.IsJSON(result) {
		return nil, errors.New("dest has a query whose result cannot be written to; name a field or an item")
	}
	return result, nil
}

func checkPath(dest string) error {
	if len(dest) > maxPath {
		return fmt.Errorf("has %d bytes; the limit is %d", len(dest), maxPath)
	}
	if modifier.MatchString(dest) {
		return errors.New(`has a modifier, which cannot be written to; for a key that starts with @, write \@`)
	}
	if gjsonpath.Copies(dest) > 1 {
		return errors.New(`has a multipath, which cannot be written to; for a key, write \[ or \{`)
	}
	total := 0.0
	for part := range strings.SplitSeq(unescaped.Replace(dest), ".") {
		if strings.Trim(part, "0123456789") == "" {
			index, _ := strconv.ParseFloat(part, 64)
			total += index
		}
	}
	if total > maxIndexes {
		return fmt.Errorf("has indexes that add up to more than %d; for a key made of digits, put a colon before it", maxIndexes)
	}
	return nil
}
