package bus

import "context"

// BatchPublisher is a Client that can store messages in their order with one round trip for all.
type BatchPublisher interface {
	// PublishBatch makes one attempt, and returns how many of the first messages are known to be stored. Later ones may
	// be stored too, but none without all before it. Give the rest to Publish one at a time, under the same ids.
	// The messages must have the same Source and Subject, and no Store.
	PublishBatch(ctx context.Context, messages []Message) (stored int)
}
