import java.util.*;
public class CoinStrip { static Scanner in=new Scanner(System.in); static Random r=new Random(); static int[] b; static int n;
static int pos(int c){for(int i=0;i<b.length;i++)if(b[i]==c)return i;return -1;}
static boolean done(){for(int i=0;i<n;i++)if(b[i]==0)return false;return true;}
static void sort(){int k=1;for(int i=0;i<b.length;i++)if(b[i]!=0)b[i]=k++;}
static void put(){for(int c=1;c<=n;){int i=r.nextInt(b.length);if(b[i]==0)b[i]=c++;}}
static boolean ok(int c,int d){ int i=pos(c);if(c<1||i<0||d<1||d>i)return false;for(int k=i-d;k<i;k++)if(b[k]!=0)return false;return true; }
static void show(){ for(int x:b)System.out.print(x==0?"|_":"|"+x);System.out.println("|"); }
public static void main(String[] a){ do{n=3;while(r.nextBoolean())n++;b=new int[n*(2+r.nextInt(30))];put();}while(done());sort(); int p=1; show();
while(!done()){ System.out.println("Player "+p+" coin?");int c=in.nextInt();System.out.println("spaces?");int d=in.nextInt(); if(!ok(c,d)){ System.out.println("Illegal");continue; } int i=pos(c); b[i-d]=c;b[i]=0; show(); p=3-p;}
System.out.println("Player "+(3-p)+" wins"); }}