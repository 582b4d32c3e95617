package operator

var controlControllers = []registration{}
