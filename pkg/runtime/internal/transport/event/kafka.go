package event

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/twmb/franz-go/pkg/kgo"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

// This file is the CloudEvents Kafka binding. A header there holds an attribute's text in UTF-8, and is never escaped.

const (
	kafkaPrefix = "ce_"
	// ownPrefix begins the headers that are ours. None of them is passed on.
	ownPrefix = "millrace-"
	// formPrefix and an attribute's name make a record's header that tells how the attribute came over HTTP, where its text
	// does not. The value is a word from formNames, a space, and the HTTP header, percent-encoded. Later releases must read it.
	formPrefix = ownPrefix + "form-"

	// In the stored form of a record, these passed-on headers hold its key, and why it is no event. Both are percent-encoded.
	recordKeyHeader  = ownPrefix + "record-key"
	unreadableHeader = ownPrefix + "unreadable"
	// maxRecordKey cuts a record's key. Keys that were equal still are.
	maxRecordKey = 2048
)

var formNames = map[valueKind]string{literal: "literal", unencoded: "unencoded", ambiguous: "ambiguous"}

// Kafka returns the event as a record whose key is its partitionkey, if it has one. The record shares the event's data.
// It is in binary mode, unless the data is itself an event.
func (e Event) Kafka(topic string, passedOn wire.Headers) kgo.Record {
	return e.KafkaIn(topic, false, passedOn)
}

// KafkaIn is Kafka, and can put any event in structured mode.
func (e Event) KafkaIn(topic string, structured bool, passedOn wire.Headers) kgo.Record {
	record := kgo.Record{Topic: topic, Headers: make([]kgo.RecordHeader, 0, len(e.Headers)+len(passedOn))}
	add := func(name, text string) {
		record.Headers = append(record.Headers, kgo.RecordHeader{Key: name, Value: []byte(text)})
	}
	if key := e.Key(PartitionKey); key != "" {
		record.Key = []byte(key)
	}
	if structured || e.HoldsEvents() {
		pieces, _ := e.Structured()
		record.Value = slices.Concat(pieces[:]...)
		add(contentType, structuredType)
	} else {
		// Kafka's Java consumer calls no deserializer for a null value, so the SDK would not see an event without data.
		if record.Value = e.Data; e.Data == nil {
			record.Value = []byte{}
		}
		for _, header := range e.Headers {
			name, isAttribute := strings.CutPrefix(header.Name, prefix)
			if !isAttribute {
				add(contentType, header.Value)
				continue
			}
			v := e.valueOf(header)
			add(kafkaPrefix+name, v.text)
			if form := formNames[v.kind]; form != "" {
				add(formPrefix+name, form+" "+percentEncode(header.Value))
			}
		}
	}
	for _, header := range passedOn {
		add(header.Name, header.Value)
	}
	return record
}

// ReadKafka returns the event of a record in binary or structured mode, and those of its other headers that HTTP can carry.
// The event may share the record's value.
func ReadKafka(record *kgo.Record) (e Event, others wire.Headers, err error) {
	var attributes, forms wire.Headers
	var mediaType string
	for _, given := range record.Headers {
		header := wire.Header{Name: strings.ToLower(given.Key), Value: string(given.Value)}
		switch {
		case given.Value == nil:
		case header.Name == contentType:
			mediaType = header.Value
		case strings.HasPrefix(header.Name, kafkaPrefix):
			attributes = append(attributes, wire.Header{Name: header.Name[len(kafkaPrefix):], Value: header.Value})
		case strings.HasPrefix(header.Name, formPrefix):
			forms = append(forms, wire.Header{Name: header.Name[len(formPrefix):], Value: header.Value})
		case header.IsValid() && !strings.HasPrefix(header.Name, ownPrefix):
			others = append(others, header)
		}
	}
	switch format := mediaTypeOf(mediaType); {
	case format == structuredType:
		e, err = readStructured(record.Value)
	case strings.HasPrefix(format, eventTypes):
		err = fmt.Errorf("content-type is %.60q; write one event in %s, or use binary mode", format, structuredType)
	case len(attributes) == 0:
		err = errors.New("write the headers ce_specversion, ce_id, ce_source and ce_type, or content-type: " + structuredType)
	default:
		e, err = readKafkaBinary(attributes, forms, mediaType)
		e.Data = record.Value
	}
	if err != nil {
		return Event{}, nil, err
	}
	return e, others, nil
}

func readKafkaBinary(attributes, forms wire.Headers, mediaType string) (Event, error) {
	if len(attributes) > MaxAttributes {
		return Event{}, fmt.Errorf("the event has more than %d attributes", MaxAttributes)
	}
	e := Event{Headers: make(wire.Headers, 0, len(attributes)+1)}
	for _, attribute := range attributes {
		switch {
		case !utf8.ValidString(attribute.Value):
			return Event{}, fmt.Errorf("the header %.60q is not in UTF-8", kafkaPrefix+attribute.Name)
		case attribute.Name != "datacontenttype":
			e.addInForm(attribute.Name, attribute.Value, forms.Get(attribute.Name))
		case mediaType == "":
			mediaType = attribute.Value
		}
	}
	if header := (wire.Header{Name: contentType, Value: mediaType}); !header.IsValid() {
		return Event{}, errors.New("content-type must be one media type, such as application/json")
	} else if mediaType != "" {
		e.Headers = append(e.Headers, header)
	}
	if (Event{Headers: e.Headers}).HeaderSize() > maxKafkaAttributes {
		return Event{}, fmt.Errorf("the attributes are larger than %d bytes; move large values into data", maxKafkaAttributes)
	}
	return e, e.validate()
}

// maxKafkaAttributes admits whatever came over HTTP: that counts no overhead for a header, and escapes triple a text.
const maxKafkaAttributes = 4 * wire.MaxHeaderSize

// addInForm appends an attribute as it came over HTTP. A form counts only if it still stands for the text, since a
// program that forwards a record may change the attribute and keep our header.
func (e *Event) addInForm(name, text, form string) {
	kind, escaped, _ := strings.Cut(form, " ")
	header := wire.Header{Name: prefix + name, Value: percentDecode(escaped)}
	switch {
	case form == "" || !header.IsValid():
		e.add(header.Name, text)
	case kind == formNames[literal] && header.Value == text && isLiteral(text):
		e.addLiteral(header.Name, text)
	case kind == formNames[ambiguous] && likelyValue(name, header.Value) == text:
		e.Headers, e.values = append(e.Headers, header), append(e.values, value{header.Name, text, ambiguous})
	case kind == formNames[unencoded] && headerText(header.Value) == text:
		e.Headers, e.values = append(e.Headers, header), append(e.values, value{header.Name, text, unencoded})
	default:
		e.add(header.Name, text)
	}
}

// StoredFromKafka returns a record in the form of Stored, for ReadFromStore. It shares no memory with the record.
// A record that is no CloudEvent keeps its value, and gets its partition and offset for an id.
func StoredFromKafka(record *kgo.Record) []byte {
	e, headers, err := ReadKafka(record)
	if err != nil {
		return storedUnreadable(record, err)
	}
	if key := record.Key; len(key) > 0 && e.Key(PartitionKey) == "" {
		headers = append(headers, wire.Header{Name: recordKeyHeader, Value: percentEncode(string(key[:min(len(key), maxRecordKey)]))})
	}
	return e.Stored(headers)
}

func storedUnreadable(record *kgo.Record, err error) []byte {
	e := Event{Data: record.Value, Headers: wire.Headers{
		{Name: "ce-specversion", Value: "1.0"}, {Name: "ce-id", Value: fmt.Sprintf("%d-%d", record.Partition, record.Offset)},
		{Name: "ce-source", Value: record.Topic}, {Name: "ce-type", Value: "dev.millrace.unreadable"},
	}}
	return e.Stored(wire.Headers{{Name: unreadableHeader, Value: percentEncode(err.Error())}})
}

// ReadFromStore is ReadStored for what a bus has read from a store. recordKey is the key of a Kafka record whose event
// has no partitionkey, and orders it in place of that. For a record that is no CloudEvent, e has an id beside the error.
func ReadFromStore(stored []byte) (e Event, passedOn wire.Headers, recordKey string, err error) {
	e, passedOn, err = ReadStored(stored)
	if cause := passedOn.Get(unreadableHeader); cause != "" && err == nil {
		return e, nil, "", errors.New("the Kafka record is no CloudEvent: " + percentDecode(cause))
	}
	if key := passedOn.Get(recordKeyHeader); key != "" {
		recordKey = percentDecode(key)
	}
	return e, passedOn, recordKey, err
}
