package eventfilter

import (
	"errors"
	"strings"
	"time"

	cesql "github.com/cloudevents/sdk-go/sql/v2"
	"github.com/cloudevents/sdk-go/v2/event"
)

// expression is a CloudEvents SQL expression, which the SDK evaluates.
type expression struct {
	tree cesql.Expression
	// extensions has the extensions that it names.
	extensions []string
	// isAttribute means that it is one attribute and nothing else.
	isAttribute bool
}

func (x *expression) matches(e Attributes) bool {
	result, err := x.evaluate(e)
	// Operators cast a header's text to the type that they need. An attribute on its own meets no operator.
	if text, isText := result.(string); isText && x.isAttribute {
		return strings.EqualFold(text, "true")
	}
	return err == nil && result == true
}

var errEvaluation = errors.New("the expression cannot be evaluated")

func (x *expression) evaluate(e Attributes) (result any, err error) {
	defer func() {
		// SUBSTRING panics on a negative length, for one.
		if recover() != nil {
			result, err = false, errEvaluation
		}
	}()
	context := &sdkContext{attributes: e}
	for _, name := range x.extensions {
		if value, isSet := e.Lookup(name); isSet {
			if context.extensions == nil {
				context.extensions = map[string]any{}
			}
			context.extensions[name] = value
		}
	}
	return x.tree.Evaluate(event.Event{Context: context})
}

// sdkContext shows the SDK an event's attributes, without parsing or copying those that an expression does not name.
type sdkContext struct {
	// EventContext is nil. An evaluation calls only the methods below.
	event.EventContext

	attributes Attributes
	extensions map[string]any
}

func (c *sdkContext) GetSpecVersion() string        { return textOf(c.attributes, "specversion") }
func (c *sdkContext) GetID() string                 { return textOf(c.attributes, "id") }
func (c *sdkContext) GetSource() string             { return textOf(c.attributes, "source") }
func (c *sdkContext) GetType() string               { return textOf(c.attributes, "type") }
func (c *sdkContext) GetSubject() string            { return textOf(c.attributes, "subject") }
func (c *sdkContext) GetDataSchema() string         { return textOf(c.attributes, dataSchema) }
func (c *sdkContext) GetDataContentType() string    { return textOf(c.attributes, contentType) }
func (c *sdkContext) GetExtensions() map[string]any { return c.extensions }

func (c *sdkContext) GetTime() time.Time {
	parsed, _ := time.Parse(time.RFC3339Nano, textOf(c.attributes, "time")) // The SDK takes the zero time for none.
	return parsed
}
