// Package busspec checks the spec of an EventBus, and says what its servers run with.
package busspec

import "time"

// Where a bus server listens.
const (
	ClientPort  = 4222
	RoutePort   = 6222
	MonitorPort = 8222
	// HandoverPort is where a server on emptyDir hands its store over.
	HandoverPort = 6223
)

// The files in a bus server's configuration directory. Each is a key of its ConfigMap or its Secret, and may change while it runs.
const (
	// ServerKey holds a Server, as JSON.
	ServerKey = "server.json"
	// AwaitedKey holds Readers, as JSON. It changes with the readers, and so is no part of the configuration.
	AwaitedKey = "awaited.json"
	// ClientAuthKey holds the YAML map of username and password, for the one user of the account "js".
	ClientAuthKey = "client-auth"
	// EncryptionKey holds the key of the store.
	EncryptionKey = "encryption"
	// These three are PEM files for the client port.
	CertKey       = "cert"
	PrivateKeyKey = "private-key"
	CACertKey     = "ca-cert"
	// RoutePrefix, put before each of those three, names the files for routes between servers.
	RoutePrefix = "cluster-"
)

// Server is the configuration of a managed bus's servers.
type Server struct {
	// Cluster names the cluster, and Routes has the URL of each of its servers. A single server has neither.
	Cluster string   `json:"cluster,omitempty"`
	Routes  []string `json:"routes,omitempty"`
	// MaxPayload is in bytes.
	MaxPayload int32 `json:"maxPayload"`
	// Settings is the inside of the jetstream block. It parses, and names no file, variable, store or key.
	Settings string `json:"settings,omitempty"`
	Debug    bool   `json:"debug,omitempty"`
	Trace    bool   `json:"trace,omitempty"`
	// StreamConfig is as ParseStream takes it, with every key set.
	StreamConfig string `json:"streamConfig"`
	Replay       Replay `json:"replay,omitzero"`
	// VolumeBytes is the size of the volume that was asked for. It bounds a store whose filesystem is shared with others.
	VolumeBytes int64 `json:"volumeBytes,omitempty"`
}

// Readers is what the operator knows of a bus's readers.
type Readers struct {
	Namespace string    `json:"namespace"`
	Awaited   []Awaited `json:"awaited"`
	// Sensors names all of the namespace that use the bus. It is nil if they are too many to list.
	Sensors []string `json:"sensors"`
}

// Awaited is an event that a reader has asked for, whose pod may not have run yet. Until the reader has a position for
// it, the servers keep what was stored from Since on.
type Awaited struct {
	// Kind, Namespace, Owner, UID and Name identify the position, as the reader's pod does. Title is for people.
	Kind      string `json:"kind"`
	Namespace string `json:"namespace"`
	Owner     string `json:"owner"`
	UID       string `json:"uid,omitempty"`
	Name      string `json:"name"`
	Title     string `json:"title"`

	Source string `json:"source"`
	// Event is * for all of the source's.
	Event string    `json:"event"`
	Since time.Time `json:"since"`
}
