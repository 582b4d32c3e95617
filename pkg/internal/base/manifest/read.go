package manifest

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apimachinery/pkg/util/yaml"
	strictyaml "sigs.k8s.io/yaml"
)

// MaxFileSize leaves room for a dump of tens of thousands of objects.
const MaxFileSize = 64 << 20

var errNoManifest = errors.New("is no manifest; it must be an object, with apiVersion, kind and metadata")

type reading struct {
	objects     []Object
	errors      Errors
	seen        map[string]bool
	inDirectory bool
	// hasContent tells an empty List from no input.
	hasContent bool
}

func (r *reading) fail(at Position, err error) {
	if withPath, ok := errors.AsType[*fs.PathError](err); ok {
		err = withPath.Err
	}
	r.errors = append(r.errors, Error{Position: at, Err: err, IsStray: r.inDirectory && at.Item == "" && errors.Is(err, errNoManifest)})
}

func (r *reading) stream(name string, stream io.Reader) {
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(stream, unicode.BOMOverride(unicode.UTF8.NewDecoder())), MaxFileSize+1))
	if len(text) > MaxFileSize {
		err = fmt.Errorf("is larger than %d MiB; split it", MaxFileSize>>20)
	}
	if err != nil {
		r.fail(Position{File: name}, err)
		return
	}
	documents := yaml.NewYAMLReader(bufio.NewReader(bytes.NewReader(text)))
	for at := (Position{File: name, Line: 1}); ; {
		document, err := documents.Read()
		if err != nil {
			if !errors.Is(err, io.EOF) {
				r.fail(at, err)
			}
			return
		}
		r.document(at, document)
		at.Line += bytes.Count(document, []byte("\n")) + 1 // The reader drops the separator.
	}
}

// document reads what stands between two separators. As JSON, that may be several objects.
func (r *reading) document(start Position, document []byte) {
	at := start
	at.Line += leadingLines(document)
	decoder := yaml.NewYAMLOrJSONDecoder(bytes.NewReader(document), sniffed)
	for {
		var text json.RawMessage
		var value any
		err := decoder.Decode(&text)
		if err == nil && len(text) > 0 {
			err = utiljson.Unmarshal(text, &value)
		}
		if errors.Is(err, io.EOF) {
			return
		}
		if err != nil {
			r.fail(at, fmt.Errorf("is neither YAML nor JSON: %w", withFileLines(err, start, document)))
			return
		}
		if value != nil {
			r.hasContent = true
			first := len(r.objects)
			r.value(at, value)
			if len(r.objects) > first {
				r.objects[first].RepeatedKeys = repeatedKeys(start, document)
			}
		}
	}
}

func (r *reading) value(at Position, value any) {
	fields, _ := value.(map[string]any)
	object := &unstructured.Unstructured{Object: fields}
	items, hasItems := fields["items"]
	// A chart's Chart.yaml has an apiVersion too.
	isManifest := fields["kind"] != nil || fields["spec"] != nil || fields["apiVersion"] != nil && (fields["metadata"] != nil || hasItems)
	// Some kinds of single objects end in List. Those have a name or a spec.
	isList := object.GetKind() == "List" ||
		strings.HasSuffix(object.GetKind(), "List") && (hasItems || object.GetName()+object.GetGenerateName() == "" && fields["spec"] == nil)
	switch {
	case !isManifest:
		r.fail(at, errNoManifest)
	case object.GetKind() == "":
		r.fail(at, errors.New("kind: is required"))
	case object.GetAPIVersion() == "":
		r.fail(at, errors.New("apiVersion: is required"))
	case isList && !hasItems:
		r.fail(at, errors.New("items: is required in a List, spelt so; an empty one has items: []"))
	case isList:
		r.list(at, object, items)
	default:
		r.objects = append(r.objects, Object{Unstructured: object, Position: at})
	}
}

func (r *reading) list(at Position, list *unstructured.Unstructured, value any) {
	items, isList := value.([]any)
	if !isList && value != nil {
		r.fail(at, errors.New("items: must be a list of objects"))
	}
	for i, item := range items {
		// The items of a list of one kind, as the API server sends it, need not repeat that kind.
		if fields, ok := item.(map[string]any); ok && fields["kind"] == nil && fields["apiVersion"] == nil {
			fields["kind"], fields["apiVersion"] = strings.TrimSuffix(list.GetKind(), "List"), list.GetAPIVersion()
		}
		here := at
		here.Item = strings.TrimPrefix(fmt.Sprintf("%s.items[%d]", at.Item, i), ".")
		r.value(here, item)
	}
}

// leadingLines counts the comments, separators and empty lines above a document's content.
func leadingLines(document []byte) (count int) {
	for line := range bytes.Lines(document) {
		line = bytes.TrimSpace(line)
		if len(line) > 0 && line[0] != '#' && !bytes.HasPrefix(line, []byte("---")) {
			break
		}
		count++
	}
	return count
}

// inPlace moves a document down to where it stood, so that the parser's line numbers are the file's.
func inPlace(start Position, document []byte) []byte {
	return slices.Concat(bytes.Repeat([]byte("\n"), start.Line-1), document)
}

func withFileLines(err error, start Position, document []byte) error {
	if _, placed := strictyaml.YAMLToJSON(inPlace(start, document)); placed != nil {
		return placed
	}
	return err
}

func repeatedKeys(start Position, document []byte) (repeated []string) {
	if _, err := strictyaml.YAMLToJSONStrict(document); err == nil {
		return nil
	}
	_, err := strictyaml.YAMLToJSONStrict(inPlace(start, document))
	for line := range strings.Lines(fmt.Sprint(err)) {
		if strings.Contains(line, "already set") {
			repeated = append(repeated, strings.TrimSpace(line))
		}
	}
	return repeated
}
