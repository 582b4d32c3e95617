package slacktext

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/sandbox"
)

// Fields returns those of a block that may hold markup, by name.
func Fields(t *eventsv1alpha1.SlackTrigger) map[string]*string {
	return map[string]*string{"message": &t.Message, "blocks": &t.Blocks, "attachments": &t.Attachments}
}

// Render replaces the marked Fields with what is to be posted. isVerbatim means that the post must switch off Slack's
// automatic links. An error names the field, and does not quote an event.
func (m *Marker) Render(t *eventsv1alpha1.SlackTrigger) (isVerbatim bool, err error) {
	message, attachments := m.split(t.Message), m.split(t.Attachments)
	// The escapes of JSON could hide an address.
	isVerbatim = message.mayBeParsed() || attachments.hasEventText()
	r := renderer{Marker: m}
	if isVerbatim {
		r.parse = parseURLs
	}
	t.Message = message.mrkdwn(r.parse)
	if t.Attachments, err = r.list(attachments, true); err != nil {
		return false, fmt.Errorf("slack.attachments: %w", err)
	}
	if t.Blocks, err = r.list(m.split(t.Blocks), false); err != nil {
		return false, fmt.Errorf("slack.blocks: %w", err)
	}
	return isVerbatim, nil
}

var (
	errNotJSON   = errors.New("must be a JSON list of objects, as text; put an event's text inside quotes, or print it with toJson")
	errStructure = errors.New("an event may not supply a link or a mention; write that element in the spec or in a dataTemplate, with the event's values in it")

	// activeTypes are the elements of rich text that notify or link, and literalTypes those in which Slack parses nothing.
	activeTypes  = []string{"broadcast", "user", "usergroup", "channel", "link"}
	literalTypes = []string{"text", "raw_text", "link"}
	// linkedFields are those of an attachment in which Slack links addresses.
	linkedFields = []string{"text", "pretext", "value", "footer"}
)

type renderer struct {
	*Marker

	// parse applies outside blocks.
	parse parsing
}

// list renders blocks or attachments. The strings of an attachment are mrkdwn, except in the blocks that it holds.
func (r renderer) list(all spans, inAttachment bool) (string, error) {
	if len(all) == 0 || !all.hasEventText() && (!inAttachment || r.parse == parseNothing) {
		return all.String(), nil
	}
	document, err := r.markStrings(all)
	if err != nil || !json.Valid([]byte(document)) {
		return "", errNotJSON
	}
	decoder := json.NewDecoder(strings.NewReader(document))
	decoder.UseNumber()
	var list []any
	if decoder.Decode(&list) != nil {
		return "", errNotJSON
	}
	rendered, err := r.value(list, "", inAttachment)
	if err != nil {
		return "", err
	}
	return encode(rendered), nil
}

// markStrings returns JSON whose strings hold the marks. An event's text is one with the string that it stands in, or
// else is whole values, so it cannot end what the author has begun.
func (r renderer) markStrings(all spans) (string, error) {
	var out strings.Builder
	inString, isEscaped := false, false
	for _, s := range all {
		text := s.text
		switch {
		case s.isAuthor:
		case inString && (!s.escapesJSON || !json.Valid([]byte(`"`+text+`"`))):
			quoted := encode(text)
			text = quoted[1 : len(quoted)-1]
		case !inString && !json.Valid([]byte("["+text+"]")):
			return "", errNotJSON
		}
		mark := r.from(s.number)
		if inString {
			out.WriteString(mark)
		}
		for _, c := range []byte(text) {
			out.WriteByte(c)
			if c == '"' && !isEscaped {
				inString = !inString
				if inString {
					out.WriteString(mark)
				}
			}
			isEscaped = inString && c == '\\' && !isEscaped
		}
	}
	return out.String(), nil
}

func (r renderer) value(value any, key string, inAttachment bool) (_ any, err error) {
	switch value := value.(type) {
	case string:
		switch text := r.split(value); {
		case !inAttachment || isAddress(key):
			return text.String(), nil
		case slices.Contains(linkedFields, key):
			return text.mrkdwn(r.parse), nil
		default:
			return text.mrkdwn(parseNothing), nil
		}
	case []any:
		for i := range value {
			if value[i], err = r.value(value[i], key, inAttachment); err != nil {
				return nil, err
			}
		}
	case map[string]any:
		return r.object(value, inAttachment)
	}
	return value, nil
}

func (r renderer) object(marked map[string]any, inAttachment bool) (object map[string]any, err error) {
	object = map[string]any{}
	for _, markedKey := range slices.Sorted(maps.Keys(marked)) {
		key := r.split(markedKey)
		if key.hasEventText() && isAddress(key.String()) {
			return nil, errStructure
		}
		object[key.String()] = marked[markedKey]
	}
	markedType, _ := object["type"].(string)
	markedText, hasText := object["text"].(string)
	kind := r.split(markedType)
	if kind.hasEventText() && slices.Contains(activeTypes, kind.String()) {
		return nil, errStructure
	}
	for key, value := range object {
		if object[key], err = r.value(value, key, inAttachment && key != "blocks"); err != nil {
			return nil, err
		}
	}
	if hasText && !inAttachment {
		renderText(object, kind.String(), r.split(markedText))
	}
	return object, nil
}

// renderText sets the text of an element of a block.
func renderText(object map[string]any, kind string, text spans) {
	switch {
	case slices.Contains(literalTypes, kind):
	case kind == "markdown":
		object["text"] = text.markdown()
	case kind == "mrkdwn" && object["verbatim"] != true && text.mayBeParsed():
		object["text"], object["verbatim"] = text.mrkdwn(parseURLsAndMentions), true
	default:
		object["text"] = text.mrkdwn(parseNothing)
	}
}

func isAddress(key string) bool {
	return key == "url" || strings.HasSuffix(key, "_url") || strings.HasSuffix(key, "_link")
}

func encode(value any) string {
	text, _ := sandbox.Encode(value) // It came as JSON.
	return string(text)
}
