// Has no C library, whose own variables could not be linked behind such an array.
char array[1L << 44];

void _start(void) {
  *(volatile char*)0 = 1;
}
