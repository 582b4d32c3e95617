package lattice

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/credentials"
)

// Endpoint is the address that Client serves. Nothing can listen on it, so a request that misses
// that client goes nowhere.
const Endpoint = "http://127.0.0.1:0"

// Dummy keys. The server takes any, and logs which access key it was.
const (
	AccessKey = "STANDINACCESSKEY"
	SecretKey = "stand-in-secret-key"
)

// Isolation returns the variables that keep the SDK in another process from instance metadata and
// from the user's own AWS files.
func Isolation() []string {
	return []string{"AWS_EC2_METADATA_DISABLED=true", "AWS_CONFIG_FILE=" + os.DevNull, "AWS_SHARED_CREDENTIALS_FILE=" + os.DevNull}
}

// RoundTrip serves a request for Endpoint in memory, on the caller's goroutine.
func (s *Server) RoundTrip(r *http.Request) (*http.Response, error) {
	return only{s, Endpoint, s.inMemory}.RoundTrip(r)
}

func (s *Server) inMemory(r *http.Request) (*http.Response, error) {
	if r.Body != nil {
		defer r.Body.Close()
	}
	recorder := httptest.NewRecorder()
	answered := r.Context().Err() == nil && s.serve(recorder, r)
	if err := r.Context().Err(); err != nil {
		return nil, err
	}
	if !answered {
		return nil, io.ErrUnexpectedEOF
	}
	response := recorder.Result()
	response.Request = r
	return response, nil
}

// only is a transport that fails the test for a request to any other host.
type only struct {
	server   *Server
	endpoint string
	send     func(*http.Request) (*http.Response, error)
}

func (o only) RoundTrip(r *http.Request) (*http.Response, error) {
	if host := r.URL.Scheme + "://" + r.URL.Host; host != o.endpoint {
		o.server.reporter.Errorf("lattice: a request was addressed to %s", host)
		return nil, fmt.Errorf("%s is not the stand-in", host)
	}
	return o.send(r)
}

// Client returns an HTTP client that reaches Endpoint, in memory, and nothing else.
func (s *Server) Client() *http.Client { return &http.Client{Transport: s} }

// AWSConfig returns the configuration of an SDK client that uses Client and reads no environment.
func (s *Server) AWSConfig() aws.Config {
	defer s.lock()()
	return aws.Config{
		Region:       s.options.Region,
		BaseEndpoint: aws.String(Endpoint),
		Credentials:  credentials.NewStaticCredentialsProvider(AccessKey, SecretKey, ""),
		HTTPClient:   s.Client(),
	}
}

// Serve listens on loopback until the test ends. The result's BaseEndpoint has the address, and its
// HTTPClient reaches nothing else.
func (s *Server) Serve(t interface{ Cleanup(func()) }) aws.Config {
	listening := httptest.NewServer(s)
	t.Cleanup(listening.Close)
	config := s.AWSConfig()
	config.BaseEndpoint = &listening.URL
	config.HTTPClient = &http.Client{Transport: only{s, listening.URL, listening.Client().Transport.RoundTrip}}
	return config
}
