package source

const (
	// MaxBatch is the most messages that are handed over at once.
	MaxBatch = 256
	// maxBatchBytes ends a batch. The message that reaches it is still taken, whatever its size.
	maxBatchBytes = 1 << 20
)

// Batch gathers the messages that are at hand for Sink.EmitAll. Nobody should wait for one to fill.
type Batch struct {
	Messages []Message
	bytes    int
}

// Add appends a message.
func (b *Batch) Add(message Message) {
	b.Messages, b.bytes = append(b.Messages, message), b.bytes+max(len(message.Body), len(message.Payload))
}

// IsFull reports whether the batch is to take no more.
func (b *Batch) IsFull() bool { return len(b.Messages) >= MaxBatch || b.bytes >= maxBatchBytes }
