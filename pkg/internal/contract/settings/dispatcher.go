// Package settings parses the dispatcher's configuration. The operator checks a revision with the
// same code that the pods load it with.
package settings

import (
	"errors"
	"fmt"
	"maps"
	"net/netip"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/millrace-dev/millrace/pkg/internal/base/jsonshape"
)

// Dispatcher holds the keys of config-imc-event-dispatcher, which have these fields' names.
type Dispatcher struct {
	MaxIdleConnections        int
	MaxIdleConnectionsPerHost int
	MaxEventSize              int
	MaxBufferSize             int
	DefaultTimeout            time.Duration
	AllowedNetworks           []netip.Prefix
	// TracingEndpoint is the whole URL that spans are posted to, or nil.
	TracingEndpoint   *url.URL
	TracingSampleRate float64
}

// eventsPerBuffer lets one subscriber's share hold the largest event, in both of its forms.
const eventsPerBuffer = 16

// DefaultDispatcher returns what an empty ConfigMap means.
func DefaultDispatcher() Dispatcher {
	return Dispatcher{
		MaxIdleConnections:        1000,
		MaxIdleConnectionsPerHost: 100,
		MaxEventSize:              8 << 20,
		MaxBufferSize:             256 << 20,
		DefaultTimeout:            5 * time.Minute,
		TracingSampleRate:         1,
	}
}

// buffersPerLimit leaves room for the collector's slack, for stacks and connections, and for the program itself.
const buffersPerLimit = 4

// Within lowers the buffer to what a container's memory limit can hold, and the largest event to what that buffer can.
// A limit of 0 is none.
func (d Dispatcher) Within(memoryLimit int) Dispatcher {
	if memoryLimit > 0 {
		d.MaxBufferSize = min(d.MaxBufferSize, memoryLimit/buffersPerLimit)
		d.MaxEventSize = min(d.MaxEventSize, d.MaxBufferSize/eventsPerBuffer)
	}
	return d
}

// ParseDispatcher reads a ConfigMap's data. Errors name the key and the fix.
func ParseDispatcher(data map[string][]byte) (Dispatcher, error) {
	d := DefaultDispatcher()
	parsers := map[string]func(string) error{
		"MaxIdleConnections":        into(&d.MaxIdleConnections, parseCount),
		"MaxIdleConnectionsPerHost": into(&d.MaxIdleConnectionsPerHost, parseCount),
		"MaxEventSize":              into(&d.MaxEventSize, sizeBetween("1Ki", "1Gi")),
		"MaxBufferSize":             into(&d.MaxBufferSize, sizeBetween("1Mi", "64Gi")),
		"DefaultTimeout":            into(&d.DefaultTimeout, parseTimeout),
		"AllowedNetworks":           into(&d.AllowedNetworks, parseNetworks),
		"TracingEndpoint":           into(&d.TracingEndpoint, parseEndpoint),
		"TracingSampleRate":         into(&d.TracingSampleRate, parseShare),
	}
	for _, key := range slices.Sorted(maps.Keys(data)) {
		if strings.HasPrefix(key, "_") { // Knative keeps documentation under _example.
			continue
		}
		parse, known := parsers[key]
		if !known {
			return d, fmt.Errorf("key %s is unknown; the keys are %s", key, strings.Join(slices.Sorted(maps.Keys(parsers)), ", "))
		}
		value := strings.TrimSpace(string(data[key]))
		if err := parse(value); errors.Is(err, errCredentials) {
			return d, fmt.Errorf("key %s %w", key, err)
		} else if err != nil {
			return d, fmt.Errorf("key %s is %.60q; %w", key, value, err)
		}
	}
	if d.MaxBufferSize < eventsPerBuffer*d.MaxEventSize {
		return d, fmt.Errorf("key MaxBufferSize must be at least %d times MaxEventSize; raise the one or lower the other", eventsPerBuffer)
	}
	return d, nil
}

func into[T any](field *T, parse func(string) (T, error)) func(string) error {
	return func(value string) (err error) {
		*field, err = parse(value)
		return err
	}
}

func parseCount(value string) (int, error) {
	count, err := strconv.Atoi(value)
	if err != nil || count < 1 {
		return 0, errors.New("it must be a whole number, 1 or more")
	}
	return count, nil
}

func sizeBetween(least, most string) func(string) (int, error) {
	return func(value string) (int, error) {
		from, to := resource.MustParse(least), resource.MustParse(most)
		size, fits := ParseSize(value, from.Value(), to.Value())
		if !fits {
			return 0, fmt.Errorf("it must be a size from %s to %s, written like 16Mi", least, most)
		}
		return int(size), nil
	}
}

func parseTimeout(value string) (time.Duration, error) {
	timeout, err := time.ParseDuration(value)
	if err != nil || timeout <= 0 {
		return 0, errors.New("it must be a duration above zero, such as 30s")
	}
	return timeout, nil
}

func parseNetworks(value string) ([]netip.Prefix, error) {
	var networks []netip.Prefix
	for text := range strings.FieldsFuncSeq(value, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
		network, err := netip.ParsePrefix(text)
		if err != nil {
			return nil, errors.New("it must list networks such as 169.254.20.10/32, separated by commas")
		}
		networks = append(networks, network)
	}
	return networks, nil
}

// errCredentials is reported without the value.
var errCredentials = errors.New("has an @, as credentials do, and every namespace's dispatcher can read it; name a collector that adds them")

func parseEndpoint(value string) (*url.URL, error) {
	if value == "" {
		return nil, nil //nolint:nilnil // Tracing is off.
	}
	if strings.Contains(value, "@") {
		return nil, errCredentials
	}
	endpoint, err := url.Parse(value)
	if err != nil || endpoint.Scheme != "http" && endpoint.Scheme != "https" || endpoint.Hostname() == "" {
		return nil, errors.New("it must be a URL that takes OTLP over HTTP, such as http://collector.observability:4318")
	}
	if endpoint.Path == "" || endpoint.Path == "/" {
		endpoint.Path = "/v1/traces"
	}
	return endpoint, nil
}

func parseShare(value string) (float64, error) {
	if share, err := strconv.ParseFloat(value, 64); err == nil && share >= 0 && share <= 1 {
		return share, nil
	}
	return 0, errors.New("it must be a number from 0 to 1, such as 0.01")
}

// ParseSize reads a quantity of bytes, and reports whether it is one from least to most.
func ParseSize(text string, least, most int64) (int64, bool) {
	if len(text) > 64 || jsonshape.CostlyQuantity.MatchString(text) {
		return 0, false
	}
	size, err := resource.ParseQuantity(text)
	if err != nil || size.CmpInt64(least) < 0 || size.CmpInt64(most) > 0 {
		return 0, false
	}
	return size.Value(), true
}

// DataOf joins a ConfigMap's data and binaryData, as a mounted volume would.
func DataOf(configMap *corev1.ConfigMap) map[string][]byte {
	data := make(map[string][]byte, len(configMap.Data)+len(configMap.BinaryData))
	maps.Copy(data, configMap.BinaryData)
	for key, value := range configMap.Data {
		data[key] = []byte(value)
	}
	return data
}
