package targetgroup

// GroupStatus is one group as last seen.
type GroupStatus struct {
	Shape
	ARN string
	// Status is AWS's: ACTIVE, CREATE_IN_PROGRESS and so on.
	Status string
	// Wanted is false for a group on its way out, and in every mode but Serve. Retired is true once imports no longer find it.
	Wanted, Retired bool
	// Services holds the ARNs of the Lattice services that use the group.
	Services []string
	// Health has an entry for each of Group.Gated whose health has been read since it was registered.
	// For a replaced group that is in use, it has all gated targets, with "" for those not read yet.
	Health map[Target]Health
}

// Health is the state of a target.
type Health string

// AWS's states of a target, and NotFound for one that it does not list.
const (
	Healthy        Health = "HEALTHY"
	Unhealthy      Health = "UNHEALTHY"
	Initial        Health = "INITIAL"
	Unavailable    Health = "UNAVAILABLE"
	Unused         Health = "UNUSED"
	TargetDraining Health = "DRAINING"
	NotFound       Health = "NOT_FOUND"
)
