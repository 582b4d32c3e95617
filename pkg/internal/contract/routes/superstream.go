package routes

// SuperStream is a super stream that takes CloudEvents.
type SuperStream struct {
	// Name is the name of the SuperStream object.
	Name string `json:"name"`
	// Broker is empty while it cannot be found. Senders are then asked to try again.
	Broker StreamBroker `json:"broker,omitzero"`
	// Partitions is the list that the broker last had in full. The broker's current list shrinks when a
	// partition is lost, which would move keys.
	Partitions []string `json:"partitions"`
}

// Key returns the super stream's key, given the document's namespace.
func (s SuperStream) Key(namespace string) Key { return Key{SuperStreamKind, namespace, s.Name} }

// StreamBroker is a RabbitMQ's stream port, and an account on it.
type StreamBroker struct {
	// Address is host:port.
	Address string `json:"address"`
	TLS     bool   `json:"tls,omitempty"`
	// CA holds PEM certificates that are trusted besides the system's.
	CA       string `json:"ca,omitempty"`
	Vhost    string `json:"vhost"`
	Username string `json:"username"`
	Password string `json:"password"`
}
