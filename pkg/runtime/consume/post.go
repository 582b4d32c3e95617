package consume

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/internal/base/backoff"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/event"
)

const (
	postTimeout  = 15 * time.Second
	longestPause = 5 * time.Second
)

// errStopped says that the process was asked to stop before the receiver accepted a request.
var errStopped = errors.New("stopped")

func ignoreStop(err error) error {
	if errors.Is(err, errStopped) {
		return nil
	}
	return err
}

type poster struct {
	url                 *url.URL
	partition, consumer string
	stop                <-chan struct{}
	retries             prometheus.Counter
}

func newPoster(address, partition string, stop <-chan struct{}, retries prometheus.Counter) (*poster, error) {
	target, err := url.Parse(address)
	if err != nil || (target.Scheme != "http" && target.Scheme != "https") || target.Host == "" {
		return nil, errors.New("--post must be an http:// or https:// URL")
	}
	host, err := os.Hostname()
	return &poster{url: target, partition: partition, consumer: host + "/" + rand.Text()[:8], stop: stop, retries: retries}, err
}

func (p *poster) post(ctx context.Context, m message) error {
	header, body := requestOf(m)
	return p.retry(ctx, func() error {
		ctx, cancel := context.WithTimeout(ctx, postTimeout)
		defer cancel()
		answer, err := p.send(ctx, http.MethodPost, p.url, header, body)
		if err == nil {
			drain(answer)
		}
		return err
	})
}

// requestOf makes the request a CloudEvent if the message is one.
func requestOf(m message) (header http.Header, body []byte) {
	header, body = http.Header{"Offset": {strconv.FormatInt(m.offset, 10)}}, m.body
	if m.event == nil {
		return header, body
	}
	attributes := m.event.Headers
	switch {
	case !bytes.Equal(m.event.Data, m.body):
		attributes = event.StructuredHeaders
	case m.event.NeedsStructured():
		pieces, _ := m.event.Structured()
		attributes, body = event.StructuredHeaders, bytes.Join(pieces[:], nil)
	}
	for _, attribute := range attributes {
		header.Set(attribute.Name, attribute.Value)
	}
	return header, body
}

// bePresent returns once the receiver has seen this process, and keeps the request open until ctx ends.
func (p *poster) bePresent(ctx context.Context, fail func(error)) error {
	return p.retry(ctx, func() error {
		answer, err := p.send(ctx, http.MethodGet, p.url.JoinPath("presence"), http.Header{}, nil)
		if err == nil {
			go func() {
				drain(answer)
				fail(errors.New("the receiver ended the presence request"))
			}()
		}
		return err
	})
}

func (p *poster) retry(ctx context.Context, attempt func() error) error {
	for n := 0; ; n++ {
		err := attempt()
		if err == nil {
			return nil
		}
		p.retries.Inc()
		pause := backoff.Doubled(100*time.Millisecond, n, longestPause)
		klog.ErrorS(err, "The receiver did not accept a request", "retryIn", pause)
		select {
		case <-time.After(pause):
		case <-p.stop:
			return errStopped
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
}

// Following a redirect would turn a POST into a GET, whose 200 would pass for delivery.
var client = http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}

// send makes one request. Its errors are logged, so they name only the host: a path or a query can be a token.
func (p *poster) send(ctx context.Context, method string, target *url.URL, header http.Header, body []byte) (io.ReadCloser, error) {
	request, err := http.NewRequestWithContext(ctx, method, target.String(), bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	header.Set("Partition", p.partition)
	header.Set("Consumer", p.consumer)
	request.Header = header
	response, err := client.Do(request)
	if err != nil {
		return nil, fmt.Errorf("%s %s: %w", method, target.Host, errors.Unwrap(err))
	}
	if response.StatusCode/100 != 2 {
		_ = response.Body.Close()
		return nil, fmt.Errorf("%s %s: %s", method, target.Host, response.Status)
	}
	return response.Body, nil
}

func drain(body io.ReadCloser) {
	_, _ = io.Copy(io.Discard, body)
	_ = body.Close()
}
