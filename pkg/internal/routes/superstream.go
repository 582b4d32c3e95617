package routes

// SuperStreamPrefix begins the path of a SuperStream's address on its namespace's dispatcher. Its name follows.
const SuperStreamPrefix = "/-/superstreams/"

// SuperStream is a super stream that takes CloudEvents.
type SuperStream struct {
	// Name is the object's.
	Name string `json:"name"`
}
