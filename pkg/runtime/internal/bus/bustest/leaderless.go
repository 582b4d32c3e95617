package bustest

import (
	"encoding/json"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"github.com/stretchr/testify/require"
)

// AnswerWithoutLeader has requests for a stream's info answered with info, as by a replica whose group has no leader,
// until stop is called.
func (s *Server) AnswerWithoutLeader(info jetstream.StreamInfo) (stop func()) {
	conn, err := nats.Connect("", nats.InProcessServer(s.running))
	require.NoError(s.t, err)
	s.t.Cleanup(conn.Close)
	info.Cluster = &jetstream.ClusterInfo{Name: "bus"}
	answer, err := json.Marshal(info)
	require.NoError(s.t, err)
	_, err = conn.Subscribe("replica", func(request *nats.Msg) {
		_ = request.Respond(answer) // The client asks again.
	})
	require.NoError(s.t, err)
	require.NoError(s.t, conn.Flush())
	account, subject := s.running.GlobalAccount(), jetstream.DefaultAPIPrefix+"STREAM.INFO."+info.Config.Name
	require.NoError(s.t, account.AddMapping(subject, "replica"))
	return func() { account.RemoveMapping(subject) }
}
