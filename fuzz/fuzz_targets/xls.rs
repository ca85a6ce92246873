#![no_main]

cardroom_fuzz::fuzz!(XLS);
