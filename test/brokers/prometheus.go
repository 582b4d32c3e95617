package brokers

import (
	"net/http"
	"testing"
)

// PrometheusServer listens on loopback.
type PrometheusServer struct {
	*Process

	URL string
}

// Prometheus starts a server in a directory with the given files, one of which is prometheus.yml.
func Prometheus(t testing.TB, files map[string]string) *PrometheusServer {
	t.Helper()
	address := hostPort(loopback, FreePort(t, loopback))
	s := &PrometheusServer{Process: newProcess(t), URL: "http://" + address}
	for name, content := range files {
		s.write(name, content)
	}
	s.command = []string{"prometheus", "--config.file=prometheus.yml", "--storage.tsdb.path=data", "--web.listen-address=" + address}
	s.isReady = func() bool {
		answer, err := http.Get(s.URL + "/-/ready") //nolint:noctx // Start has a deadline.
		return err == nil && answer.Body.Close() == nil && answer.StatusCode == http.StatusOK
	}
	s.Start()
	return s
}
