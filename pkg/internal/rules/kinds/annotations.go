package kinds

// The annotations that users set, besides names.BusAnnotation. Each kind's description lists those that it takes.
const (
	// IgnoreUnknownAnnotation, when "true", makes a warning even of an unknown field that is unsafe to ignore.
	IgnoreUnknownAnnotation = "millrace.dev/ignore-unknown-fields"
	// ClusterIDAnnotation has an external bus use the stores, positions and elections of another cluster ID.
	ClusterIDAnnotation = "millrace.dev/cluster-id"
	// SecretValuesAnnotation, when "true", has resource sources publish the values of Secrets.
	SecretValuesAnnotation = "millrace.dev/secret-values" //nolint:gosec // It is a name, not a credential.
	// DeadlineAnnotation sets how long a rollout may take.
	DeadlineAnnotation = "millrace.dev/progress-deadline-seconds"
	// HostsAnnotation lists further hosts that triggers' credentials may go to.
	HostsAnnotation = "millrace.dev/credential-hosts"
	// OptionalAnnotation lists, between commas, the paths that are right although no event has had them yet.
	OptionalAnnotation = "millrace.dev/optional-paths"

	// PartitionKeyAnnotation is the path of the key within which a Subscription or a Sensor keeps order.
	PartitionKeyAnnotation = "millrace.dev/partition-key"
	// PartitionsAnnotation divides a Subscription, or each trigger of a Sensor, by key among several pods.
	PartitionsAnnotation = "millrace.dev/partitions"

	MaxAgeAnnotation      = "millrace.dev/max-age"
	MaxBytesAnnotation    = "millrace.dev/max-length-bytes"
	ReplayAnnotation      = "millrace.dev/replay"
	DeletionAnnotation    = "millrace.dev/deletion-policy"
	AddressableAnnotation = "millrace.dev/addressable"
)
