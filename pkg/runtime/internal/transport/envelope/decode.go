package envelope

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"
)

// Event is what a reader gets from the bus.
type Event struct {
	SpecVersion     string    `json:"specversion"`
	ID              string    `json:"id"`
	Source          string    `json:"source"`
	Type            string    `json:"type"`
	Subject         string    `json:"subject"`
	DataContentType string    `json:"datacontenttype"`
	Time            time.Time `json:"time"`
	Data            []byte    `json:"data_base64"`
}

// Decode reads a document. It also takes the payload from a "data" member, where other publishers put it.
func Decode(document []byte) (Event, error) {
	document, err := expand(document)
	if err != nil {
		return Event{}, fmt.Errorf("not a CloudEvent: %w", err)
	}
	var read struct {
		Event

		Inline json.RawMessage `json:"data"`
	}
	if err := json.Unmarshal(document, &read); err != nil {
		return Event{}, fmt.Errorf("not a CloudEvent: %w", err)
	}
	if read.SpecVersion == "" || read.ID == "" || read.Source == "" || read.Type == "" {
		return Event{}, errors.New("not a CloudEvent: it needs specversion, id, source and type")
	}
	if read.Data == nil {
		read.Data = read.Inline
		isJSON := read.DataContentType == "" || strings.Contains(read.DataContentType, "json")
		if text := ""; !isJSON && json.Unmarshal(read.Inline, &text) == nil {
			read.Data = []byte(text)
		}
	}
	return read.Event, nil
}
