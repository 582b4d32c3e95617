// Package redisclient reaches the server of a redis or redisStream source.
package redisclient

import (
	"context"
	"fmt"

	"github.com/redis/go-redis/v9"
	"k8s.io/klog/v2"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/keys"
)

func init() { redis.SetLogger(logger{}) }

// logger is quiet by default, since each failure also ends Listen, which reports it.
type logger struct{}

func (logger) Printf(_ context.Context, format string, args ...any) { klog.V(4).Infof(format, args...) }

// Options describes a client that tries nothing twice, so that a failure shows at once.
func Options(server eventsv1alpha1.RedisServer, keys keys.Reader) (redis.Options, error) {
	tls, err := keys.TLS(server.TLS)
	if err != nil {
		return redis.Options{}, fmt.Errorf("tls: %w", err)
	}
	password, err := keys.Secret(server.Password)
	if err != nil {
		return redis.Options{}, fmt.Errorf("password: %w", err)
	}
	return redis.Options{
		Addr: server.HostAddress, DB: int(server.DB), Username: server.Username, Password: password, TLSConfig: tls,
		Protocol: 2, DisableIdentity: true, MaxRetries: -1, DialerRetries: 1,
	}, nil
}
