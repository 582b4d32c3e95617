package traffic

import (
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime"
	"os"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/spf13/pflag"
	"k8s.io/apimachinery/pkg/util/uuid"

	"github.com/millrace-dev/millrace/pkg/internal/base/bom"
)

const (
	// maxData is far above the dispatcher's default limit, which is the one that users meet.
	maxData        = 64 << 20
	structuredType = "application/cloudevents+json"
)

// eventFlags is an event as flags describe it.
type eventFlags struct {
	data, file, contentType   string
	id, kind, source, subject string
	attributes                []string
}

func (d *eventFlags) addFlags(flags *pflag.FlagSet) {
	flags.StringVarP(&d.data, "data", "d", "", "the event's data")
	flags.StringVarP(&d.file, "filename", "f", "", "file with the event's data; - is standard input")
	flags.StringVar(&d.contentType, "content-type", "", "the data's media type; the default is JSON, text or bytes, whichever it is")
	flags.StringVar(&d.id, "id", "", "the event's id; the default is a new UUID")
	flags.StringVar(&d.kind, "type", "dev.millrace.test", "the event's type")
	flags.StringVar(&d.source, "source", "millrace-send", "the event's source")
	flags.StringVar(&d.subject, "subject", "", "the event's subject")
	flags.StringArrayVarP(&d.attributes, "attribute", "a", nil, "another attribute, such as partitionkey=ada; may be repeated")
}

// members is an event in the JSON format. All values are text, since the data goes as base64 and so arrives byte for byte.
type members map[string]string

// build returns the event. The dispatcher validates its names and values.
func (d *eventFlags) build(stdin io.Reader, now time.Time) (members, error) {
	e := members{"specversion": "1.0", "id": d.id, "type": d.kind, "source": d.source, "time": now.UTC().Format(time.RFC3339Nano)}
	if d.id == "" {
		e["id"] = string(uuid.NewUUID())
	}
	if d.subject != "" {
		e["subject"] = d.subject
	}
	for _, attribute := range d.attributes {
		name, value, isPair := strings.Cut(attribute, "=")
		switch {
		case !isPair || name == "":
			return nil, fmt.Errorf("--attribute is %q; it must be NAME=VALUE", attribute)
		case slices.Contains([]string{"data", "data_base64", "datacontenttype"}, name):
			return nil, fmt.Errorf("--attribute cannot set %s; use --data, --filename and --content-type", name)
		}
		e[name] = value
	}

	data, err := d.read(stdin)
	if err != nil {
		return nil, err
	}
	if _, _, err := mime.ParseMediaType(d.contentType); err != nil && d.contentType != "" {
		return nil, fmt.Errorf("--content-type is %q; it must be a media type, such as application/json", d.contentType)
	}
	if bare := bom.Trim(data); json.Valid(bare) && (d.contentType == "" || strings.Contains(d.contentType, "json")) {
		data = bare
	}
	if d.contentType != "" {
		e["datacontenttype"] = d.contentType
	} else if len(data) > 0 {
		e["datacontenttype"] = typeOf(data)
	}
	if len(data) > 0 {
		e["data_base64"] = base64.StdEncoding.EncodeToString(data)
	}
	return e, nil
}

func (d *eventFlags) read(from io.Reader) ([]byte, error) {
	switch {
	case d.file != "" && d.data != "":
		return nil, errors.New("give --data or --filename, not both")
	case d.file == "":
		return []byte(d.data), nil
	case d.file != "-":
		file, err := os.Open(d.file)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		from = file
	}
	data, err := io.ReadAll(io.LimitReader(from, maxData+1))
	if len(data) > maxData {
		return nil, fmt.Errorf("--filename holds more than %d MiB, which is the limit", maxData>>20)
	}
	return data, err
}

func typeOf(data []byte) string {
	switch {
	case !utf8.Valid(data):
		return "application/octet-stream"
	case json.Valid(data):
		return "application/json"
	}
	return "text/plain; charset=utf-8"
}
