package routes

// SuperStreamPrefix begins the path of a SuperStream's address on its namespace's dispatcher. Its name follows.
const SuperStreamPrefix = "/-/superstreams/"

// SuperStream is a super stream that takes CloudEvents.
type SuperStream struct {
	// Name is the object's.
	Name string `json:"name"`
	// Broker is empty while it cannot be found. Senders are then asked to try again.
	Broker StreamBroker `json:"broker,omitzero"`
	// Partitions is the list that the broker last had in full. Its own shrinks with a lost partition, which would move keys.
	Partitions []string `json:"partitions"`
}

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
