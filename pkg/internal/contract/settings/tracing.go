package settings

import (
	"errors"
	"net/url"
	"strconv"
	"strings"
)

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
