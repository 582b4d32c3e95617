package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// CalendarSource fires on a schedule.
type CalendarSource struct {
	EventOptions `json:",inline"`

	// schedule is a cron expression of five fields. It wins over interval.
	Schedule string `json:"schedule,omitempty"`
	// interval is a duration such as 10s.
	Interval string `json:"interval,omitempty"`
	// timezone is an IANA name. The default is UTC.
	Timezone string `json:"timezone,omitempty"`
	// exclusionDates lists days to skip, each as EXDATE:20260102T150405Z.
	ExclusionDates []string `json:"exclusionDates,omitempty"`
	// persistence remembers the last firing, so that missed ones can be caught up.
	Persistence *CalendarPersistence `json:"persistence,omitempty"`
}

// CalendarPersistence remembers the last firing.
type CalendarPersistence struct {
	// catchup fires what was missed.
	Catchup *Catchup `json:"catchup,omitempty"`
	// configMap keeps the last firing. The pod's account must be able to get and update it.
	ConfigMap *PersistenceConfigMap `json:"configMap,omitempty"`
}

// Catchup fires what was missed while no pod was active.
type Catchup struct {
	// enabled turns it on.
	Enabled bool `json:"enabled,omitempty"`
	// maxDuration is how far back it goes.
	MaxDuration string `json:"maxDuration,omitempty"`
}

// PersistenceConfigMap names a ConfigMap in the same namespace.
type PersistenceConfigMap struct {
	// name is the ConfigMap's.
	Name string `json:"name,omitempty"`
	// createIfNotExist has the pod create it.
	CreateIfNotExist bool `json:"createIfNotExist,omitempty"`
}

// FileSource watches a directory of the pod.
type FileSource struct {
	EventOptions `json:",inline"`

	// eventType is CREATE, WRITE, REMOVE, RENAME or CHMOD.
	EventType string `json:"eventType,omitempty"`
	// watchPathConfig chooses the files.
	WatchPathConfig WatchPath `json:"watchPathConfig,omitzero"`
	// polling looks every 100 ms, for file systems that send no notifications.
	Polling bool `json:"polling,omitempty"`
}

// WatchPath chooses files of one directory, by path or by pathRegexp.
type WatchPath struct {
	// directory is an absolute path.
	Directory string `json:"directory,omitempty"`
	// path is a file's name in the directory.
	Path string `json:"path,omitempty"`
	// pathRegexp matches names in the directory.
	PathRegexp string `json:"pathRegexp,omitempty"`
}

// ResourceSource watches Kubernetes objects, as the pod's account.
type ResourceSource struct {
	// namespace limits the watch. Empty is all.
	Namespace string `json:"namespace,omitempty"`
	// group is the API group. Empty is the core group.
	Group string `json:"group,omitempty"`
	// version is the API version.
	Version string `json:"version,omitempty"`
	// resource is the plural name, in lower case.
	Resource string `json:"resource,omitempty"`
	// eventTypes lists some of ADD, UPDATE and DELETE.
	EventTypes []string `json:"eventTypes,omitempty"`
	// filter chooses the objects.
	Filter *ResourceFilter `json:"filter,omitempty"`
	// metadata is copied into each event's payload.
	Metadata map[string]string `json:"metadata,omitempty"`
}

// ResourceFilter chooses objects. All of its parts must hold.
type ResourceFilter struct {
	// prefix starts the object's name.
	Prefix string `json:"prefix,omitempty"`
	// labels takes the operations of a label selector; in and notin take values separated by commas.
	Labels []Selector `json:"labels,omitempty"`
	// fields has a gjson path as key, an unanchored regular expression as value, and =, == or != as operation.
	Fields []Selector `json:"fields,omitempty"`
	// createdBy drops objects created after this time.
	CreatedBy metav1.Time `json:"createdBy,omitzero"`
	// afterStart drops what happened before the listener started.
	AfterStart bool `json:"afterStart,omitempty"`
}

// Selector is one test of an object.
type Selector struct {
	// key is what is tested.
	Key string `json:"key,omitempty"`
	// operation is by default equality.
	Operation string `json:"operation,omitempty"`
	// value is what it is tested against.
	Value string `json:"value,omitempty"`
}
