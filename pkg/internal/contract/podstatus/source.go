package podstatus

// Source is how a PingSource or an ApiServerSource is doing in the pod that sends for it. The zero value means well.
type Source struct {
	// Pending means that it has yet to begin, or to store where it began.
	Pending bool `json:"pending,omitempty"`
	// Refusal says why the pod does not serve it.
	Refusal string `json:"refusal,omitempty"`
	// SinkFault says why events do not reach the sink.
	SinkFault string `json:"sinkFault,omitempty"`
	// Forbidden, MissingKind and WatchFault say why something is not watched.
	Forbidden   string `json:"forbidden,omitempty"`
	MissingKind string `json:"missingKind,omitempty"`
	WatchFault  string `json:"watchFault,omitempty"`
	// Dropped counts the events that were given up, and DropCause is about the last. They change at most every 10 s,
	// and clear a day after the last.
	Dropped   int64  `json:"dropped,omitempty"`
	DropCause string `json:"dropCause,omitempty"`
}

// Size returns the length of the texts. The source may be nil.
func (s *Source) Size() int {
	if s == nil {
		return 0
	}
	return len(s.Refusal) + len(s.SinkFault) + len(s.Forbidden) + len(s.MissingKind) + len(s.WatchFault) + len(s.DropCause)
}
