package traffic

import (
	"context"
	"errors"
	"io"
	"net/http"
	"strconv"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/httpstream"
	"k8s.io/client-go/tools/portforward"
	"k8s.io/client-go/transport/spdy"
)

// forwarder connects to a port of a pod's loopback, until ctx ends.
type forwarder func(ctx context.Context, pod *corev1.Pod, port int) (io.ReadWriter, error)

// portForward connects through the API server. It opens no local port, which anyone on the same machine could use.
func (s *session) portForward(ctx context.Context, pod *corev1.Pod, port int) (io.ReadWriter, error) {
	url := s.Kube.CoreV1().RESTClient().Post().Namespace(pod.Namespace).Resource("pods").Name(pod.Name).SubResource("portforward").URL()
	transport, upgrader, err := spdy.RoundTripperFor(s.Config)
	if err != nil {
		return nil, err
	}
	websocket, err := portforward.NewSPDYOverWebsocketDialer(url, s.Config)
	if err != nil {
		return nil, err
	}
	// WebSocket first, as kubectl does, since many proxies pass nothing else.
	dialer := portforward.NewFallbackDialer(websocket, spdy.NewDialer(upgrader, &http.Client{Transport: transport}, http.MethodPost, url),
		func(err error) bool { return httpstream.IsUpgradeFailure(err) || httpstream.IsHTTPSProxyError(err) })

	// A dialer takes no context.
	var opened *tunnel
	done := make(chan error, 1)
	go func() {
		connection, _, err := dialer.Dial(portforward.PortForwardProtocolV1Name)
		if err == nil {
			context.AfterFunc(ctx, func() { _ = connection.Close() })
			opened, err = openTunnel(connection, port)
		}
		done <- err
	}()
	select {
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	case err := <-done:
		return opened, err
	}
}

// tunnel is a stream of data, whose end may have a cause on the stream of errors.
type tunnel struct {
	io.ReadWriter

	failure chan error
}

func openTunnel(connection httpstream.Connection, port int) (*tunnel, error) {
	headers := http.Header{}
	headers.Set(corev1.PortHeader, strconv.Itoa(port))
	headers.Set(corev1.PortForwardRequestIDHeader, "0")
	headers.Set(corev1.StreamType, corev1.StreamTypeError)
	failures, err := connection.CreateStream(headers)
	if err != nil {
		return nil, err
	}
	_ = failures.Close() // Only our direction.
	t := &tunnel{failure: make(chan error, 1)}
	go func() {
		defer close(t.failure)
		if message, _ := io.ReadAll(failures); len(message) > 0 {
			t.failure <- errors.New(string(message))
			_ = connection.Close()
		}
	}()
	headers.Set(corev1.StreamType, corev1.StreamTypeData)
	t.ReadWriter, err = connection.CreateStream(headers)
	return t, err
}

func (t *tunnel) Read(into []byte) (int, error) {
	n, err := t.ReadWriter.Read(into)
	if err != nil {
		select {
		case failure := <-t.failure:
			if failure != nil {
				err = failure
			}
		case <-time.After(time.Second):
		}
	}
	return n, err
}
