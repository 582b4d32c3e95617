// Package admin serves an operand's health, metrics and status, on a port apart from its events.
package admin

import (
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
)

// NewServer returns a server that is not listening yet. notReady says why the pod cannot take events, or returns nil.
// Without a board it serves no status.
func NewServer(notReady func() error, registry *prometheus.Registry, board *Board) *http.Server {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /healthz", func(http.ResponseWriter, *http.Request) {})
	mux.HandleFunc("GET /readyz", func(w http.ResponseWriter, _ *http.Request) {
		if err := notReady(); err != nil {
			http.Error(w, err.Error(), http.StatusServiceUnavailable)
		}
	})
	mux.Handle("GET /metrics", promhttp.HandlerFor(registry, promhttp.HandlerOpts{MaxRequestsInFlight: 4}))
	if board != nil {
		mux.Handle("GET "+podstatus.Path, board)
	}
	return &http.Server{
		Handler:           mux,
		ReadHeaderTimeout: 10 * time.Second,
		WriteTimeout:      2 * podstatus.Hold,
		IdleTimeout:       time.Minute,
	}
}
