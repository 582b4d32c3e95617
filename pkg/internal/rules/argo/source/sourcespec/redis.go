package sourcespec

import (
	"slices"
	"strings"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/connspec"
)

const maxEntriesPerRead = 10_000

func describeRedis(s *eventsv1alpha1.RedisSource) Event {
	return Event{EventOptions: s.EventOptions, Servers: &s.HostAddress, KeepsState: true}
}

func checkRedis(at check.At, s *eventsv1alpha1.RedisSource) {
	checkRedisServer(at, s.RedisServer, "channels", s.Channels)
	for i, channel := range s.Channels {
		if strings.Contains(channel, "*") {
			at.Field("channels").Index(i).Warn("%q is taken as a name, not as a pattern", channel)
		}
	}
}

func describeRedisStream(s *eventsv1alpha1.RedisStreamSource) Event {
	return Event{EventOptions: s.EventOptions, Servers: &s.HostAddress, KeepsState: true}
}

func checkRedisStream(at check.At, s *eventsv1alpha1.RedisStreamSource) {
	checkRedisServer(at, s.RedisServer, "streams", s.Streams)
	if count := s.MaxMsgCountPerRead; count < 0 || count > maxEntriesPerRead {
		at.Field("maxMsgCountPerRead").Invalid("is %d; it must be from 1 to %d", count, maxEntriesPerRead)
	}
}

func checkRedisServer(at check.At, s eventsv1alpha1.RedisServer, field string, names []string) {
	if at.Require("hostAddress", s.HostAddress != "") && !isHostAndPort(s.HostAddress) {
		at.Field("hostAddress").Invalid("must be host:port, such as redis:6379, without a scheme")
	}
	if s.DB < 0 {
		at.Field("db").Invalid("is %d; it must be 0 or more", s.DB)
	}
	if s.Username != "" && s.Password == nil {
		at.Field("username").Warn("has no effect without password")
	}
	connspec.CheckTLS(at.Field("tls"), s.TLS)
	at.Require(field, len(names) > 0)
	if i := slices.Index(names, ""); i >= 0 {
		at.Field(field).Index(i).Invalid("is empty; it must be a name")
	}
}
