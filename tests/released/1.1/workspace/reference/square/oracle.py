print(pow(int(input()), 2))
